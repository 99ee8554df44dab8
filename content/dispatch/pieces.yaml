pieces:
  rooms:
    name: Room tiles
    size: 62mm
    total: 10
    template: room
    two_sided: true
    back: {name: Unexplored}
    items:
      - {name: Airlock, icon: door, color: "#9be15d", exits: [north, east, west], terminal: true, reminder: Start here. Escape here.}
      - {name: ANGEL, icon: angel, color: "#c99bff", exits: [north, south], terminal: true, reminder: Holds the Flight Data.}
      - {name: Reactor Core, icon: reactor, color: "#ffb02e", exits: [east, south, west], terminal: true, reminder: Isotopes go here.}
      - {name: Engineering, icon: gears, color: "#ff6b57", exits: [north, east, south, west], reminder: Burns at each reshuffle.}
      - {name: Medical, icon: medical, color: "#ff8fb8", exits: [east, south, west], reminder: Cures Bleeding.}
      - {name: Science Lab, icon: lab, color: "#35c9e6", exits: [east, south], reminder: Analyse the Relic here.}
      - {name: Cargo Hold, invented: true, icon: crate, exits: [north, east, south, west]}
      - {name: Cryo Bay, invented: true, icon: cryo, exits: [south, west]}
      - {name: Hydroponics, invented: true, icon: greenhouse, exits: [north, east, south]}
      - {name: Service Duct, invented: true, icon: vent, exits: [north, south]}

  tracks:
    name: Bleeding track
    invented: true
    size: 186x38mm
    template: track
    items:
      - {name: Bleeding track, reminder: "Put your drop on 1. Step it on as each later turn of yours ends."}

  runners:
    name: Runner tokens
    size: 20mm
    shape: circle
    template: counter
    two_sided: true
    defaults: {icon: astronaut}
    items:
      - {name: Amber, color: "#ffb02e", back: {name: Amber, icon: astronaut, color: "#ffb02e"}}
      - {name: Cyan, color: "#35c9e6", back: {name: Cyan, icon: astronaut, color: "#35c9e6"}}
      - {name: Lime, color: "#9be15d", back: {name: Lime, icon: astronaut, color: "#9be15d"}}
      - {name: Violet, color: "#c99bff", back: {name: Violet, icon: astronaut, color: "#c99bff"}}

  drops:
    name: Blood drops
    invented: true
    size: 16mm
    shape: circle
    template: counter
    defaults: {icon: water}
    items:
      - {name: Amber drop, label: Amber, color: "#ffb02e"}
      - {name: Cyan drop, label: Cyan, color: "#35c9e6"}
      - {name: Lime drop, label: Lime, color: "#9be15d"}
      - {name: Violet drop, label: Violet, color: "#c99bff"}

  tokens:
    name: Other tokens
    size: 18mm
    template: counter
    items:
      - {name: Fire token, label: Fire, copies: 10, icon: fire, color: "#ff6b57"}
      - {name: Grave token, label: Grave, copies: 10, icon: tombstone, color: "#a9b8cc"}
      - {name: Data token, label: Data, copies: 4, icon: chip, color: "#c99bff"}
      - {name: Relic token, label: Relic, icon: crystal, color: "#35c9e6"}
