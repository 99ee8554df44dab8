# One deal of Hearts, with a pass to the left, as OpenSpiel's `hearts` plays it by default.
name: Hearts
players: 4
decks:
  cards:
    cards:
      - {name: "{suit} {rank}", for_each: {suit: [Clubs, Diamonds, Spades, Hearts], rank: 2..14}}
state:
  game: {led: card, hearts_broken: flag, tricks: 0..13}
zones:
  stock: {starts_with: cards}
  hand: {per: player}
  received: {per: player, seen_by: holder}
  trick: {per: player}
  pile: {per: player}
formulas:
  worth: {with: {c: cards}, is: if c = spades_12 then 13 else if c.suit = hearts then 1 else 0}
  height: {with: {c: cards}, is: if c.suit = game.led.suit then c.rank else 0}
  taken: {with: {p: player}, is: sum(worth(c) for c in p.pile)}
setup:
  - shuffle stock
  - {each: player, do: [move 13 from stock to you.hand]}
  - each: player
    do: [{repeat: 3, do: [pick c from you.hand, move c to opponent.received]}]
  - {each: player, do: [move all from you.received to you.hand]}
  - set game.next_player to clubs_2.holder
turn:
  - {each: player, do: [choose: [follow]]}
  - set game.next_player to sole(most(height(top of p.trick) for p in players))
  - {each: player, do: [move all from you.trick to game.next_player.pile]}
  - set game.led to none
  - add 1 to game.tricks
actions:
  follow:
    with: {card: you.hand}
    do:
      - move card to you.trick
      - {if: game.led = none, then: [set game.led to card]}
      - {if: worth(card) > 0, then: [set game.hearts_broken to true]}
rules:
  first_lead:
    text: The lowest club opens the deal.
    forbid: follow
    when: game.tricks = 0 and game.led = none and card != clubs_2
  suit:
    text: Play the suit that was led, if you hold it.
    forbid: follow
    when: card.suit != game.led.suit and any(c in you.hand where c.suit = game.led.suit)
  safe_start:
    text: Keep cards that score out of the first trick, if you can.
    forbid: follow
    when: game.tricks = 0 and worth(card) > 0 and any(c in you.hand where worth(c) = 0)
  breaking:
    text: Lead a heart only once points have fallen, or if you hold nothing else.
    forbid: follow
    when: game.led = none and card.suit = hearts and not game.hearts_broken and any(c in you.hand where c.suit != hearts)
  scoring:
    text: After the last trick the fewest points win, but taking all 26 beats everyone.
    when: game.tricks = 13
    winner: [most if taken(you) = 26 then 1 else 0, fewest taken(you)]
    still_tied: share
