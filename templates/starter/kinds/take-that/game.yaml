# Every YAML file in this folder is part of the game, and all of it is yours to change.
#   pnp preview    shows the cards and how each is read, and redraws them when you save
#   pnp check      looks for mistakes and contradictions, and plays the game
#   pnp simulate   tells which seats and cards win too often
#   pnp build      writes the sheets to cut, and the rulebook
format: 1
name: My Game
version: 0.1
tagline: Bake the most pies, or at least end up with them.
players: 2..5
duration: 15 minutes
rulebook: rulebook.md

# Numbers to tune. Cards, rules and the rulebook all read them from here, as {goal}.
values:
  goal: 5
  hand_size: 4
  hand_limit: 6

# The look of the card backs and the rulebook.
theme: {color: "#8a2b3a", accent: "#f0c05a", emblem: cake, heading_font: Alegreya}
types:
  Pie: {color: "#b0681c", icon: cake}
  Pet: {color: "#3d7a4a", icon: paw}
  Prank: {color: "#7a3b78", icon: mask}
  Retort: {color: "#27608f", icon: hand}
