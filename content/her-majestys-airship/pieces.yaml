pieces:
  rooms:
    name: Rooms
    size: 63mm
    template: room
    invented: true
    total: 25
    two_sided: true
    back: {name: Unexplored}
    items:
      - {name: Security Station, icon: lock, color: "#3d4451", sign: Start here}
      - {name: Bridge, icon: helm, site_of: Crossed Helm Cables, color: "#8f2328"}
      - {name: Boiler Room, icon: steam, site_of: Seized Boiler Valve, color: "#8f2328"}
      - {name: Cistern, icon: water, site_of: Poisoned Water, color: "#8f2328"}
      - {name: Gas Cells, icon: balloon, site_of: Slashed Envelope, color: "#8f2328"}

      - {name: Dynamo Room, icon: lightning, site_of: Blackout}
      - {name: Ballast Hold, icon: anchor, site_of: Heavy List}
      - {name: Galley, icon: pot, site_of: Bad Oysters}
      - {name: Engine Car, icon: propeller, site_of: Bent Propeller}
      - {name: Ballroom, icon: music, site_of: Panic in First Class}
      - {name: Wireless Room, icon: megaphone, site_of: Burnt-out Aerial}
      - {name: Conservatory, icon: flower, site_of: Orchid Fever}
      - {name: Lookout, icon: spyglass, site_of: Iced Rigging}

      - {name: Sickbay, icon: first_aid, text: Players in this room have +2 to Medical rolls.}
      - {name: Workshop, icon: anvil, text: Players in this room have +1 to Technical rolls.}
      - {name: Gymnasium, icon: muscle, text: Players in this room have +1 to Strength rolls.}
      - {name: Cargo Bay, icon: crate, text: Players in this room have +1 to search rolls.}
      - {name: Mail Room, icon: letter, text: Players in this room have +1 to search rolls.}
      - {name: Royal Suite, icon: crown, text: Players in this room have +1 to search rolls.}
      - {name: Chart Room, icon: map, text: "When you explore this room, turn up every room next to yours."}
      - {name: Grand Staircase, icon: stairs, text: "When you explore this room, turn up every room next to yours."}
      - {name: Library, icon: library, text: "When you explore this room, turn up every room next to yours."}
      - {name: Promenade, icon: umbrella, text: Players in this room have +1 to movement rolls.}
      - {name: Bunk Room, icon: bed, text: Players in this room have +1 to Medical rolls.}
      - {name: Dining Saloon, icon: wine, text: Players in this room have +1 to movement rolls.}

  gauge:
    name: Danger gauge
    size: 100mm
    shape: circle
    template: gauge
    invented: true
    items: [{name: Danger Gauge}]

  pawns:
    name: Pawns
    size: 20mm
    shape: circle
    template: button
    invented: true
    items:
      - name: Pawn
        for_each:
          owner:
            - {label: Captain, icon: captain, color: "#1f4e79"}
            - {label: Engineer, icon: gears, color: "#9a4a1c"}
            - {label: Surgeon, icon: stethoscope, color: "#2d6a4f"}
            - {label: Rigger, icon: rope, color: "#6a3d7c"}
            - {label: Marshal, icon: detective, color: "#3d4451"}

  marker:
    name: Danger marker
    size: 20mm
    shape: circle
    template: button
    invented: true
    items: [{name: Danger Marker, label: Danger, icon: warning, color: "#8f2328"}]
