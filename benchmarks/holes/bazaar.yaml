# An engine builder whose cards are written in English.
name: Bazaar
english: true
players: 2..3
state:
  player: {coins: {is: 0.., start: 2}, favor: 0.., fame: 0.., stalls_built: 0..9}
zones:
  deck: {starts_with: [stalls, deals], when_empty: [move all from discard to deck, shuffle deck]}
  hand: {per: player, played_to: discard}
  in_play: {per: player, active: true}
  discard: {}
decks:
  stalls:
    cards:
      - {name: "Booth {n}", for_each: {n: 1..40}}
      - {name: Shrine, text: "Whenever you gain favor, gain 1 coin."}
      - {name: Almshouse, text: "Once per turn, whenever you gain coins, gain 1 favor."}
      - {name: Library, text: "At the start of your turn, draw a card."}
      - {name: Ragman, text: "Whenever you discard a card, gain 1 coin."}
      - {name: Crier, text: "At the end of your turn, gain 1 fame."}
      - {name: Archive, text: "Once per turn, whenever you draw a card, discard a card."}
      - {name: Press, text: "Whenever you discard a card, draw a card."}
  deals:
    defaults: {copies: 4}
    cards:
      - {name: Windfall, text: Gain 3 coins.}
      - {name: Prayer, text: Gain 1 favor.}
      - {name: Rummage, text: "Draw 2 cards, then discard a card."}
      - {name: Riot, text: Each other player discards 2 cards.}
      - {name: Patron, text: "You may pay 3 coins to gain 2 fame."}
setup: [shuffle deck, {each: player, do: [move 4 from deck to you.hand]}]
turn:
  - move 1 from deck to you.hand
  - repeat: 2
    do:
      - choose: [open, play from (c in you.hand where c.deck = deals), pass]
  - add 1 to you.fame
  - if: count(you.hand) > 0
    then: [pick c from you.hand, move c to bottom of deck, move 1 from deck to you.hand]
actions:
  open:
    with: {stall: c in you.hand where c.deck = stalls}
    when: you.stalls_built < 9
    do: [move stall to you.in_play, add 1 to you.stalls_built]
rules:
  renown: {text: Reach 14 fame to win., win: you, when: you.fame >= 14}
