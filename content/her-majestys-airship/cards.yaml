phrases:
  "Add {n} to your {kind} rolls": {modify: you.bonus, add: n, when: you.rolling_for = kind}
  "Take {n} off your {kind} rolls": {modify: you.bonus, add: 0 - n, when: you.rolling_for = kind and this.victim = you}
  "Everyone takes {n} off {kind} rolls": {modify: you.bonus, add: 0 - n, when: you.rolling_for = kind}
  "Add {n} to {kind} rolls here": {modify: you.bonus, add: n, when: you.rolling_for = kind and you.room = this}
  "Take {n} off {kind} rolls in this room": {modify: you.bonus, add: 0 - n, when: you.rolling_for = kind and you.room = this.room}
  "You move at most {n} rooms": {modify: you.reach, at_most: n, when: this.victim = you}
  "Nobody moves more than {n} rooms": {modify: you.reach, at_most: n}
  "You cannot move": {modify: you.reach, at_most: 0, when: this.victim = you}
  "You cannot search": {forbid: search, when: this.victim = you}
  "Nobody can search this room": {forbid: search, when: you.room = this.room}
  "The first to stop here turns up every room next to it":
    after: explore
    when: place = this
    do: [do look_around]

actions:
  look_around:
    do:
      - each: r in ship where steps(r, you.room) = 1
        do: [set r.face_down to false]

decks:
  crew:
    name: Crew
    invented: true
    total: 4
    cards:
      - {name: Captain, strength: 4, technical: 3, medical: 4}
      - {name: Engineer, strength: 3, technical: 2, medical: 5}
      - {name: Surgeon, strength: 5, technical: 4, medical: 2}
      - {name: Rigger, strength: 2, technical: 4, medical: 4}

  sabotages:
    name: Sabotages
    invented: true
    total: 5
    cards:
      - {name: Crossed Helm Cables, fixer: Captain, room: Bridge, tool: Cable Cutters, skill: Technical}
      - {name: Seized Boiler Valve, fixer: Engineer, room: Boiler Room, tool: Great Spanner, skill: Strength}
      - {name: Poisoned Water, fixer: Surgeon, room: Cistern, tool: Antidote, skill: Medical}
      - {name: Slashed Envelope, fixer: Rigger, room: Gas Cells, tool: Silk Patch, skill: Technical}
      - name: Capture the Saboteur
        fixer: Sky Marshal
        room: Security Station
        skill: Technical
        text: Five players only. Locking up the Saboteur repairs this, and nothing else does.
        rules:
          only_by_arrest: {forbid: repair, when: trouble = this}

  misfortunes:
    name: Misfortunes
    invented: true
    cards:
      - {name: Sprained Ankle, copies: 2, type: Injury, skill: Medical, text: You move at most 2 rooms.}
      - {name: Concussion, copies: 2, type: Injury, skill: Medical, text: You cannot search.}
      - {name: Wrenched Shoulder, type: Injury, skill: Medical, text: Take 1 off your Strength rolls.}
      - {name: Scalded Hands, type: Injury, skill: Medical, text: Take 1 off your Technical rolls.}
      - {name: Airsickness, type: Injury, skill: Medical, text: Take 1 off your search rolls.}
      - {name: Pinned by a Beam, type: Injury, skill: Strength, text: You cannot move.}
      - {name: Burst Pipe, copies: 2, type: Hazard, skill: Technical, text: Nobody can search this room.}
      - {name: Choking Smoke, copies: 2, type: Hazard, skill: Technical, text: Take 1 off Medical rolls in this room.}
      - name: Buckled Deck
        copies: 2
        type: Hazard
        skill: Strength
        text: When you draw this, leave every item that you carry in this room.
        do: [move all from you.pack to you.room.floor]
      - {name: Blackout, type: Breakdown, room: Dynamo Room, skill: Technical, text: Everyone takes 1 off search rolls.}
      - {name: Heavy List, type: Breakdown, room: Ballast Hold, skill: Strength, text: Nobody moves more than 3 rooms.}
      - {name: Bad Oysters, type: Breakdown, room: Galley, skill: Medical, text: Everyone takes 1 off Strength rolls.}
      - {name: Bent Propeller, type: Breakdown, room: Engine Car, skill: Strength, text: Everyone takes 1 off Technical rolls.}

  discoveries:
    name: Discoveries
    cards:
      - name: Queen
        type: Character
        text: Add 1 to your rolls when you search or take an action.
        rules:
          inspiration: {modify: you.bonus, add: 1, when: "you.phase in [searching, acting]"}
      - {name: Sky Marshal, type: Character, strength: 2, technical: 3, medical: 3}
      - {name: Saboteur, type: Character}
      - {name: Piston Bones, type: Gear, text: Add 1 to your Strength rolls.}
      - {name: Medtech Visor, type: Gear, text: Add 1 to your Medical rolls.}
      - {name: Prediction Gauntlets, type: Gear, text: Add 1 to your Technical rolls.}
      - {name: Shell Computator, type: Gear, text: Add 1 to your search rolls.}
      - {name: Cable Cutters, copies: 2, type: Tool}
      - {name: Great Spanner, copies: 2, type: Tool}
      - {name: Antidote, copies: 2, type: Tool}
      - {name: Silk Patch, copies: 2, type: Tool}
      - name: Storm Lantern
        copies: 2
        type: Supply
        text: Turn up every room next to yours.
        do: [do look_around]
      - name: Strong Tea
        copies: 2
        type: Supply
        text: Discard an Injury of anyone in your room.
        when: any(c in damage where c.victim in shipmates)
        do:
          - pick cured from damage where cured.victim in shipmates
          - move cured to repaired
      - name: Bosun's Whistle
        type: Supply
        text: Bring another player to your room, unless they cannot move.
        do:
          - pick called from opponents where not (pinned_by_a_beam in damage and pinned_by_a_beam.victim = called)
          - set called.room to you.room

pieces:
  rooms:
    name: Rooms
    size: 63mm
    template: tile
    invented: true
    total: 25
    items:
      - {name: Security Station}
      - {name: Bridge}
      - {name: Boiler Room}
      - {name: Cistern}
      - {name: Gas Cells}
      - {name: Dynamo Room}
      - {name: Ballast Hold}
      - {name: Galley}
      - {name: Engine Car}
      - {name: Sickbay, text: Add 2 to Medical rolls here.}
      - {name: Workshop, text: Add 1 to Technical rolls here.}
      - {name: Gymnasium, text: Add 1 to Strength rolls here.}
      - {name: Cargo Bay, text: Add 1 to search rolls here.}
      - {name: Mail Room, text: Add 1 to search rolls here.}
      - {name: Royal Suite, text: Add 1 to search rolls here.}
      - {name: Chart Room, text: The first to stop here turns up every room next to it.}
      - {name: Lookout, text: The first to stop here turns up every room next to it.}
      - {name: Wireless Room, text: The first to stop here turns up every room next to it.}
      - {name: Ballroom}
      - {name: Library}
      - {name: Dining Saloon}
      - {name: Conservatory}
      - {name: Promenade}
      - {name: Bunk Room}
      - {name: Wine Cellar}
