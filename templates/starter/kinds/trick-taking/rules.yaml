# Read the text of cards, rules and steps as logic.
english: true

state:
  game:
    lead: card
  player:
    points: 0..

# Where cards can lie. "Draw" and "discard" look in deck, hand and discard.
zones:
  deck: {starts_with: sea, when_empty: nothing}
  hand: {per: player, played_to: table}
  table: {per: player}
  catch: {per: player}
  discard: {}

# A step is a sentence, or a line of the rule language where English won't do.
setup:
  - do new_deal

# One turn is one whole trick.
turn:
  - do play_a_trick
  - do take_the_trick
  - if: count(you.hand) = 0
    then: [do new_deal]

formulas:
  strength: {with: {c: sea}, is: if c.type = storm then c.rank + 10 else if c.type = game.lead.type then c.rank else 0}

actions:
  new_deal:
    do:
      - Each player shuffles their catch into the deck.
      - Shuffle the discard pile into the deck.
      - Deal {hand_size} cards to each player.
  play_a_trick:
    do:
      - Play a card.
      - set game.lead to top of you.table
      - Each other player plays a card.
  take_the_trick:
    do:
      - let taker be sole(most(strength(top of p.table) for p in players))
      - set game.next_player to taker
      - set game.lead to none
      - add 1 to taker.points
      - each: p in players
        do: [do capture with top of p.table for taker]
  capture:
    with: {card: card}
    says: ["capture {card}"] # This teaches the cards the verb, in any tense.
    do: [move card to you.catch]

rules:
  full_nets: The first player to have {goal} points wins.
  follow_suit:
    text: You must follow the suit that was led if you can.
    forbid: play
    when: game.lead != none and card.type != game.lead.type and any(c in you.hand where c.type = game.lead.type)

# What the check asked, where the rules were silent.
answers:
  several_win: they share the win
  each_player: in turn order

# `pnp check` runs each example, so the rulebook cannot teach what the rules do not do.
examples:
  - text: A rival had to play the Reef 3, and you take the trick. The 2 points for capturing it are yours.
    given: [move reef_3 to opponent.table]
    do: [do capture with reef_3]
    always: [you.points = 2, opponent.points = 0]
