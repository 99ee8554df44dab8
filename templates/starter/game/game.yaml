# Every YAML file in this folder is part of the game, and all of it is yours to change.
#   pnp preview   shows the cards in your browser, and redraws them when you save
#   pnp check     looks for mistakes and contradictions, and plays the game
#   pnp build     writes the sheets to cut, and the rulebook
format: 1
name: My Game
version: 0.1
tagline: Pack light, go far, and come home rich.
players: 2..4
duration: 10 minutes
rulebook: rulebook.md

# Numbers to tune. Cards, rules and the rulebook all read them from here, as {goal}.
values:
  goal: 12
  hand_size: 3
  starting_food: 2
  camp_food: 3

# The glossary. `pnp check` warns when a text uses a word from `not`.
terms:
  Camp: {means: "Discard a card and gain {camp_food} food, instead of playing a card.", not: [Rest]}
  Rival: {means: The player on your left., not: [Enemy]}

# What players bring to the table themselves.
components:
  - 1 six-sided die
  - Coins and beans, or a pencil, to count gold and food

# The look of the card backs and the rulebook.
theme:
  color: "#1f4e5f"
  accent: "#d9a441"
  emblem: compass

# A type that is not listed here gets a colour and an emblem by itself.
types:
  Find: {color: "#a8681c", icon: treasure}
  Supply: {color: "#3d7a4a", icon: backpack}
  Trick: {color: "#7a3b69", icon: mask}
