# A rule needs only a `text`. The rest of this file lets `pnp check` compare the rules and play the game.
rules:
  rich:
    text: The first player to have **{goal} gold** wins.
    win: you
    when: you.gold >= goal
  hungry:
    text: You cannot play a card while you have no food.
    forbid: play
    when: you.food = 0
  no_debts:
    text: Gold and food never go below 0.
    played_by: [gold, food]

# What each player keeps count of. With `clamp`, a number stops at the end of its range.
state:
  player:
    gold: {is: 0.., clamp: true}
    food: {is: 0.., start: starting_food, clamp: true}

# Where cards can lie.
zones:
  pile: {starts_with: journey, when_empty: [move all from discard to pile, shuffle pile]}
  hand: {per: player, played_to: discard}
  discard: {}

setup:
  - shuffle pile
  - each: player
    do: [move hand_size from pile to you.hand]

turn:
  - choose: [play from you.hand, camp]
  - move 1 from pile to you.hand

actions:
  camp:
    with: {card: you.hand}
    do: [move card to discard, add camp_food to you.food]

# A sentence on a card that matches a phrase plays by itself, so change "2 gold" to "3 gold" and the game follows.
phrases:
  "Gain {n} {goods}": {do: [add n to you.goods]}
  "Spend {n} food to gain {m} gold":
    when: you.food >= n
    do: [subtract n from you.food, add m to you.gold]
  "Your rival loses {n} {goods}": {do: [subtract n from opponent.goods]}

# `pnp check` runs each example, so the rulebook cannot teach what the rules do not do.
examples:
  - id: camping
    text: With no food left, you [[Camp]]. Now you have {camp_food} food.
    given: [set you.food to 0]
    do: [do camp]
    expect: you.food = camp_food

# What the bots of `pnp simulate --bot rollout` and `pnp play` try to raise.
bot_aim: 3 * you.gold + 2 * you.food - opponent.gold
