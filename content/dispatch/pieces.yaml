pieces:
  rooms:
    name: Room tiles
    size: 62mm
    total: 12
    template: room
    back: {name: Unexplored}
    items:
      - {name: Airlock, icon: hatch, color: "#9be15d", exits: [north, east, west], terminal: true, text: Start here. Escape here.}
      - {name: ANGEL, icon: angel, color: "#c99bff", exits: [north, south], terminal: true, text: Holds the Flight Data.}
      - {name: Reactor Core, icon: reactor, color: "#ffb02e", exits: [east, south, west], terminal: true, text: Isotopes go here.}
      - {name: Engineering, icon: gears, color: "#ff6b57", exits: [north, east, south, west], text: Burns at each reshuffle.}
      - {name: Medical, icon: medical, color: "#ff8fb8", exits: [east, south, west], text: Cures Bleeding.}
      - {name: Science Lab, icon: lab, color: "#35c9e6", exits: [east, south], text: Analyse the Relic here.}
      - {name: Cargo Hold, invented: true, icon: crate, exits: [north, east, south, west]}
      - {name: Cryo Bay, invented: true, icon: cryo, exits: [south, west]}
      - {name: Galley, invented: true, icon: kitchen, exits: [east, south, west]}
      - {name: Hydroponics, invented: true, icon: greenhouse, exits: [north, east, south]}
      - {name: Junction, invented: true, icon: pipes, exits: [north, east, south, west]}
      - {name: Service Duct, invented: true, icon: vent, exits: [north, south]}
