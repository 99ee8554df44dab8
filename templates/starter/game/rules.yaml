# Read the text of cards, rules and steps as logic, so that `pnp check` can compare the rules and play the game.
english: true

# A rule is a sentence. One that cannot be read still prints.
rules:
  rich: The first player to have **{goal} gold** wins.
  hungry: You cannot play a card while you have no food.
  no_debts: {text: Gold and food never go below 0., played_by: [gold, food]}

# What each player keeps count of. Cards can gain, lose, spend and steal whatever is named here.
state:
  player:
    gold: 0..
    food: {is: 0.., start: starting_food}

# Where cards can lie. "Draw" and "discard" look in deck, hand and discard.
zones:
  deck: {starts_with: journey, when_empty: [Shuffle the discard pile into the deck.]}
  hand: {per: player, played_to: discard}
  discard: {}

# A step begins with a capital and ends with a full stop.
setup:
  - Shuffle the deck.
  - Deal {hand_size} cards to each player.

turn:
  - choose: [play from you.hand, camp]
  - Draw a card.

# A verb of your own. Cards can use it too: "Whenever you camp, gain 1 gold."
actions:
  camp:
    do:
      - Discard a card and gain {camp_food} food.

# A word of your own, and what it is short for.
phrases:
  your Rival: {means: the player to your left}

# `pnp check` runs each example, so the rulebook cannot teach what the rules do not do.
examples:
  - id: camping
    text: With no food left, you [[Camp]]. Now you have {camp_food} food.
    given: [set you.food to 0]
    do: [do camp]
    expect: you.food = camp_food

# What the bots of `pnp simulate --bot rollout` and `pnp play` try to raise.
bot_aim: 3 * you.gold + 2 * you.food - opponent.gold
