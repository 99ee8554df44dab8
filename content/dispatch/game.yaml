format: 1
name: DISPATCH
version: "1.0"
tagline: The ship is dark. Something aboard is awake.
english: true
players: 2..4
seats: [Amber, Cyan, Lime, Violet]
duration: 45 minutes
ages: 12+
credits:
  - DISPATCH was published as a work in progress at aeriform.gitbook.io. This edition keeps its mechanics, names and numbers.
  - The number of Runners, who goes first, the copies of each card, the doors of each room, the text of three cards that had none, and the drawings in this book are this edition's own.

theme: {color: "#101c2e", accent: "#e8892b", font: Source Sans 3, heading_font: Exo 2, emblem: astronaut, cover: art/cover.svg}
types:
  Hazard: {color: "#ff6b57", icon: warning}
  Action: {color: "#35c9e6", icon: arrow_right}
  Interrupt: {color: "#ffd84d", icon: lightning}
  Passive: {color: "#9be15d", icon: infinity}
  Systems Access: {color: "#c99bff", icon: unlock}

values:
  bleeding_turns: 8

terms:
  Runner: {means: One of the people racing through the ship. You are one., not: [player]}
  Rival: {means: Any other Runner who is still alive.}
  Status card: {means: A card of the large deck. You take one when you search or explore.}
  Item: {means: A card of the small deck. You normally hold only one.}
  Hazard: {means: A Status card that is played the moment you take it.}
  Systems Access: {means: "Either of the two cards that work a terminal: Access Codes and Key Card."}
  Terminal: {means: "Where Systems Access is played: in the Airlock, the Reactor Core and ANGEL."}
  Main Power: {means: "Down until someone plays Isotopes, and then restored for everyone, for good."}
  Flight Data: {means: What you came for. ANGEL gives each Runner a copy of their own., not: [black box]}
  Bleeding: {means: "Wounded by the Beast. You have {bleeding_turns} turns to find a cure."}
  Grave: {means: A token left by Broken Spirit. It stops Status cards in its room.}
  Open door: {means: A door with no tile beyond it yet.}
  Adjoining: {means: Joined door to door. A door that faces a wall leads nowhere.}
