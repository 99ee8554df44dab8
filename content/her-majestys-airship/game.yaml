format: 1
name: Her Majesty's Airship
version: "1.0"
tagline: Four sabotages, one crew and a long way down.
english: true
players: 4..5
duration: 60 minutes
ages: 10+
credits:
  - The rules of Her Majesty's Airship were first published at thehyperbaby.com. This edition tells them in its own words.
components: [1 six-sided die]

theme:
  color: "#16324a"
  accent: "#b8893a"
  font: Alegreya
  heading_font: Cinzel
  emblem: airship
  cover: art/cover.svg

values:
  critical_limit: 10
  carry_limit: 3
  search_target: 3

types:
  Sabotage: {color: "#8f2328", icon: dynamite}
  Injury: {color: "#8a2f52", icon: bandage}
  Hazard: {color: "#a34f14", icon: warning}
  Breakdown: {color: "#4a4038", icon: gears}
  Character: {color: "#54327a", icon: person}
  Gear: {color: "#7d5f16", icon: gear}
  Tool: {color: "#1f4e79", icon: toolbox}
  Supply: {color: "#1c6560", icon: bag}

labels: {fixer: Needs the}

terms:
  Breakdown: A Misfortune that troubles the whole crew, and is repaired in the room that it names.
  Company: The characters who travel with you. They are not items.
  Critical Limit: "{critical_limit} unrepaired Sabotages and Misfortunes at once, which loses the game."
  Discovery: A card found by searching. It is a character or an item.
  Explore: To end your move in a face-down room, and so turn it up.
  Fame: The honour for landing with the Queen.
  Fortune: The honour for landing with the Saboteur locked up.
  Gear: An item that helps whoever wears it. Worn, it takes no room in your hands.
  Hazard: A Misfortune that stays wherever it struck, and is repaired there.
  Injury: A Misfortune that stays with its victim, and is repaired wherever they are.
  Item: A Tool, a Supply or a piece of Gear.
  Medical: {means: The skill for treating people., not: [Medical Knowledge, Medical ability]}
  Misfortune: An Injury, a Hazard or a Breakdown. Each counts toward the Critical Limit until it is repaired.
  Natural 1: A die that shows 1, whatever is added to it.
  Next to: Sharing a wall. Rooms that touch only at a corner are not next to each other.
  Pack: The items that you carry and are not wearing.
  Sabotage: One of the faults that must all be repaired to win.
  Strength: The skill for lifting, forcing and grappling.
  Supply: An item that you use once, without an action, and then put in the box.
  Technical: {means: The skill for machinery and locks., not: [Technical Ability]}
  Tool: An item that one Sabotage needs for its repair.
