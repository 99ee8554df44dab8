# Every YAML file in this folder is part of the game, and all of it is yours to change.
#   pnp preview    shows the cards and how each is read, and redraws them when you save
#   pnp check      looks for mistakes and contradictions, and plays the game
#   pnp simulate   tells which seats and cards win too often
#   pnp build      writes the sheets to cut, and the rulebook
format: 1
name: My Game
version: 0.1
tagline: From a market stall to the talk of the town.
players: 2..4
duration: 25 minutes
rulebook: rulebook.md

# Numbers to tune. Cards, rules and the rulebook all read them from here, as {goal}.
values:
  goal: 20
  hand_size: 5
  market_size: 5

components:
  - A pencil and paper, to count fame

# The look of the card backs and the rulebook.
theme: {color: "#5a2e1b", accent: "#e0b04a", emblem: village, heading_font: Alegreya}
types:
  Money: {color: "#a8741c", icon: coins}
  Worker: {color: "#2f6b73", icon: hammer}
  Show: {color: "#8c2f4b", icon: drama}
