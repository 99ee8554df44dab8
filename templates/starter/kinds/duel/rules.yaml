# Read the text of cards, rules and steps as logic.
english: true

# Cards can name all of these: "gain 3 life", "a ready creature", or "Guard" alone on a line.
state:
  player:
    life: {is: 0.., clamp: true, start: starting_life}
    mana: {is: 0.., lasts: this turn}
  card:
    damage: 0..
    ready: flag
    guard: flag

# Where cards can lie. Cards in an `active` zone keep working.
zones:
  deck: {starts_with: spellbook, when_empty: [Shuffle the discard pile into the deck.]}
  hand: {per: player, played_to: in_play}
  in_play: {per: player, active: true}
  discard: {}

# A step is a sentence, or a line of the rule language where English won't do.
setup:
  - Shuffle the deck.
  - Deal {hand_size} cards to each player.
  - The player to your left draws 2 cards. # This makes up for going second.

turn:
  - do wake
  - do act

actions:
  wake:
    do:
      - Draw a card.
      - Your creatures become ready.
      - add min(game.round, most_mana) to you.mana
  act:
    do:
      - repeat: forever
        do:
          - choose: [play from you.hand, fight, raid, End your turn: [stop]]
  fight:
    with: {attacker: you.in_play, target: opponent.in_play}
    when: attacker.ready
    do:
      - set attacker.ready to false
      - let blow be target.attack
      - do wound with target and attacker.attack
      - do wound with attacker and blow
  raid:
    with: {attacker: you.in_play}
    when: attacker.ready
    do: [set attacker.ready to false, do hurt with opponent and attacker.attack]

  # `says` teaches the cards a verb. It then works in any tense, and after "when" and "can't" too.
  wound:
    with: {target: card, amount: number}
    when: target in target.holder.in_play
    says: ["deal {amount} damage to {target}"]
    do:
      - add amount to target.damage
      - if: target.damage >= target.health
        then: [do destroy with target]
  hurt:
    with: {target: player, amount: number}
    says: ["deal {amount} damage to {target}"]
    do: [subtract amount from target.life]
  destroy:
    with: {target: card}
    says: ["destroy {target}", "{target} dies"]
    do: [move target to discard]

# Keywords are short for more card English.
phrases:
  "Farewell: {effect}": {means: "When this dies, {effect}"}
  "Dawn: {effect}": {means: "At the start of your turn, {effect}"}

rules:
  victory: If your opponent has no life, you win.
  afford: You cannot play a card that costs more than your mana.
  payment: When you play a card, lose mana equal to its cost.
  spells: After you play a Spell, discard it.
  fresh_start: When a creature leaves play, remove all damage from it and it is no longer ready.
  guarded_player: You cannot raid while your opponent has a creature with Guard.
  guarded_creatures:
    text: While your opponent has a creature with Guard, you can fight only creatures with Guard.
    forbid: fight
    when: not target.guard and any(c in opponent.in_play where c.guard)

# `pnp check` runs each example, so the rulebook cannot teach what the rules do not do.
examples:
  - text: Your Fox fights a Wasp. The Wasp dies, the Fox takes 1 damage, and the Wasp's Farewell costs you 1 life.
    given: [move fox to you.in_play, set fox.ready to true, move wasp to opponent.in_play]
    do: [do fight]
    always: [wasp in discard, fox.damage = 1, you.life = starting_life - 1]
  - text: The second player starts with 2 more cards.
    expect: count(opponent.hand) = count(you.hand) + 2
