# Every YAML file in this folder is part of the game, and all of it is yours to change.
#   pnp preview    shows the cards and how each is read, and redraws them when you save
#   pnp check      looks for mistakes and contradictions, and plays the game
#   pnp simulate   tells which seats and cards win too often
#   pnp build      writes the sheets to cut, and the rulebook
format: 1
name: My Game
version: 0.1
tagline: Take the tricks with pearls in, and leave the ones that bite.
players: 3..4
duration: 20 minutes
rulebook: rulebook.md

# Numbers to tune. Cards, rules and the rulebook all read them from here, as {goal}.
values:
  goal: 15
  hand_size: 7

components:
  - A pencil and paper, to count points

# The look of the card backs and the rulebook.
theme: {color: "#14425c", accent: "#e3b95c", emblem: wave, heading_font: Cinzel}
types:
  Reef: {color: "#b5452f", icon: crab}
  Kelp: {color: "#2f7a4b", icon: leaf}
  Tide: {color: "#1f6396", icon: wave}
  Storm: {color: "#453a66", icon: lightning}
