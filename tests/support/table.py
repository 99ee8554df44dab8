"""A small game with one of everything that the table shows."""

MARKET = """\
name: Market
players: 2..3
state: {player: {gold: 0..}}
zones:
  pile: {starts_with: wares, when_empty: [move all from discard to pile, shuffle pile]}
  vault: {starts_with: secrets, seen_by: nobody}
  stall: {per: player, starts_with: tools}
  hand: {per: player, played_to: discard}
  discard: {}
decks:
  wares:
    cards:
      - {name: Copper, copies: 12, text: Gain 1 gold., do: [add 1 to you.gold]}
  tools:
    cards:
      - {name: Ingot, text: Gain 3 gold., do: [add 3 to you.gold]}
      - {name: Riddle, text: Take as much gold as you have fingers.}
      - {name: Crown, text: Gain 9 gold., do: [add 9 to you.gold]}
  secrets:
    cards:
      - {name: Xylophone}
setup:
  - shuffle pile
  - each: player
    do: [move all from you.stall to you.hand]
turn:
  - choose: [play from you.hand, pass]
  - roll 1d6 as luck
  - move 1 from pile to you.hand
rules:
  rich: {text: Whoever has 20 gold wins., win: you, when: you.gold >= 20}
  humble: {text: The poor cannot wear the Crown., forbid: play, when: card = crown and you.gold < 5}
  closing: {text: The market closes., winner: most you.gold, still_tied: share, when: game.turn > 10}
"""
