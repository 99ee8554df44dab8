# Every YAML file in this folder is part of the game, and all of it is yours to change.
#   pnp preview    shows the cards and how each is read, and redraws them when you save
#   pnp check      looks for mistakes and contradictions, and plays the game
#   pnp simulate   tells which seats and cards win too often
#   pnp build      writes the sheets to cut, and the rulebook
format: 1
name: My Game
version: 0.1
tagline: Two hedge wizards, one hedge.
players: 2
duration: 15 minutes
rulebook: rulebook.md

# Numbers to tune. Cards, rules and the rulebook all read them from here, as {starting_life}.
values:
  starting_life: 15
  hand_size: 4
  most_mana: 6

# The glossary. What these words do in play is in rules.yaml.
terms:
  Guard: While you have a creature with Guard, your opponent can attack only creatures with Guard.
  Farewell: This happens when the creature dies.
  Dawn: This happens at the start of each of your turns.

components:
  - Beans or coins, to count life, mana and damage

# The look of the card backs and the rulebook.
theme: {color: "#23402f", accent: "#cfa94e", emblem: wizard, heading_font: Cinzel}
types:
  Creature: {color: "#3a6b3c", icon: paw}
  Spell: {color: "#54408c", icon: wand}
