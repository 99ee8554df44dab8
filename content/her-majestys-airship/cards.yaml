decks:
  crew:
    name: Crew
    size: mini
    template: crew
    invented: true
    total: 4
    back: {name: Crew, icon: helm, color: "#16324a"}
    cards:
      - {name: Captain, icon: captain, color: "#1f4e79", strength: 4, technical: 3, medical: 4, flavor: Has never once raised her voice.}
      - {name: Engineer, icon: gears, color: "#9a4a1c", strength: 3, technical: 3, medical: 5, flavor: Knows every rivet by name.}
      - {name: Surgeon, icon: stethoscope, color: "#2d6a4f", strength: 5, technical: 4, medical: 2, flavor: Steady hands in any weather.}
      - {name: Rigger, icon: rope, color: "#6a3d7c", strength: 2, technical: 4, medical: 4, flavor: Happiest on the outside.}

  sabotages:
    name: Sabotages
    size: poker
    template: trouble
    invented: true
    total: 5
    defaults: {type: Sabotage}
    two_sided: true
    back: {name: Repaired, icon: check, color: "#2d6a4f"}
    cards:
      - name: Crossed Helm Cables
        icon: helm
        fixer: Captain
        room: Bridge
        tool: Cable Cutters
        skill: Technical
        flavor: Port is starboard, and up is a matter of opinion.
      - name: Seized Boiler Valve
        icon: valve
        fixer: Engineer
        room: Boiler Room
        tool: Great Spanner
        skill: Strength
        flavor: The needle has been round the dial twice.
      - name: Poisoned Water
        icon: poison
        fixer: Surgeon
        room: Cistern
        tool: Antidote
        skill: Medical
        flavor: And it is very nearly time for tea.
      - name: Slashed Envelope
        icon: knife
        fixer: Rigger
        room: Gas Cells
        tool: Silk Patch
        skill: Technical
        flavor: That whistling is not the kettle.
      - name: Capture the Saboteur
        icon: handcuffs
        fixer: Sky Marshal
        room: Security Station
        skill: Technical
        text: Nobody can repair this in the usual way. (Five players only. Lock up the Saboteur to repair it.)

  misfortunes:
    name: Misfortunes
    size: mini
    template: trouble
    invented: true
    total: 22
    hide: [four_players_only]
    back: {name: Misfortune, icon: storm, color: "#6e1f24"}
    cards:
      - {name: Sprained Ankle, copies: 2, type: Injury, icon: boot, skill: Medical, text: Your move is at most 2 rooms.}
      - {name: Concussion, copies: 2, type: Injury, icon: stun, skill: Medical, text: You cannot search.}
      - {name: Wrenched Shoulder, type: Injury, icon: broken_bone, skill: Medical, text: You have −1 to Strength rolls.}
      - {name: Scalded Hands, type: Injury, icon: bandage, skill: Medical, text: You have −1 to Technical rolls.}
      - {name: Airsickness, type: Injury, icon: whirlpool, skill: Medical, text: You have −1 to search rolls.}
      - {name: Pinned by a Beam, type: Injury, icon: log, skill: Strength, text: You cannot move.}

      - {name: Burst Pipe, copies: 2, type: Hazard, icon: pipes, skill: Technical, text: Players in this room cannot search.}
      - {name: Choking Smoke, copies: 2, type: Hazard, icon: fog, skill: Technical, text: Players in this room have −1 to Medical rolls.}
      - name: Buckled Deck
        copies: 2
        type: Hazard
        icon: broken_shield
        skill: Strength
        text: Drop every item in your pack.

      - {name: Heavy List, type: Breakdown, icon: scales, room: Ballast Hold, skill: Strength, text: Each player's move is at most 3 rooms.}
      - {name: Bad Oysters, type: Breakdown, icon: fish, room: Galley, skill: Medical, text: Everyone has −1 to Strength rolls.}

      # A crew of four has no Saboteur to catch, and gets these instead.
      - name: Blackout
        <<: &for_four {type: Breakdown, four_players_only: true}
        icon: candle
        room: Dynamo Room
        skill: Technical
        text: Everyone has −1 to search rolls.
      - name: Bent Propeller
        <<: *for_four
        icon: propeller
        room: Engine Car
        skill: Strength
        text: Everyone has −1 to Technical rolls.
      - name: Panic in First Class
        <<: *for_four
        icon: panic
        fixer: Captain
        room: Ballroom
        skill: Medical
        text: Each player's move is at most 2 rooms.
      - name: Burnt-out Aerial
        <<: *for_four
        icon: lightning
        fixer: Engineer
        room: Wireless Room
        skill: Technical
        text: Everyone has −1 to search rolls.
      - name: Orchid Fever
        <<: *for_four
        icon: thermometer
        fixer: Surgeon
        room: Conservatory
        skill: Medical
        text: Everyone has −1 to Medical rolls.
      - name: Iced Rigging
        <<: *for_four
        icon: snow
        fixer: Rigger
        room: Lookout
        skill: Strength
        text: Everyone has −1 to Technical rolls.

  discoveries:
    name: Discoveries
    called: [item]
    size: mini
    template: plate
    total: 20
    back: {name: Discovery, icon: magnifier, color: "#14524f"}
    cards:
      - name: Queen
        type: Character
        icon: crown
        text: You have +1 to search rolls and +1 to action rolls.
        flavor: We are not alarmed.
      - name: Sky Marshal
        type: Character
        template: crew
        icon: detective
        color: "#3d4451"
        strength: 2
        technical: 2
        medical: 3
        text: You can always handcuff or lock up.
        overrides: marshal_only
      - name: Saboteur
        type: Character
        icon: spy
        color: "#2b2530"
        text: Subdue him this turn, or he escapes. While he is held, any natural 1 frees him.
        rules:
          slipping_away:
            name: A moment's distraction
            text: While the Saboteur is held, a natural 1 by any player lets him escape.
            binds: everyone
            after: roll
            when: event.natural = 1 and game.manhunt = held
            applies_after: natural_one
            do: [do escape]

      - {name: Piston Bones, type: Gear, icon: muscle, text: You have +1 to Strength rolls.}
      - {name: Medtech Visor, type: Gear, icon: goggles, text: You have +1 to Medical rolls.}
      - {name: Prediction Gauntlets, type: Gear, icon: gauntlet, text: You have +1 to Technical rolls.}
      - {name: Shell Computator, type: Gear, icon: snail, text: You have +1 to search rolls.}

      - {name: Cable Cutters, <<: &tool {type: Tool, copies: 2, invented: true}, icon: scissors, fixer: Captain, room: Bridge}
      - {name: Great Spanner, <<: *tool, icon: wrench, fixer: Engineer, room: Boiler Room}
      - {name: Antidote, <<: *tool, icon: potion, fixer: Surgeon, room: Cistern}
      - {name: Silk Patch, <<: *tool, icon: cloth, fixer: Rigger, room: Gas Cells}

      - {name: Storm Lantern, copies: 2, type: Supply, invented: true, icon: lantern, text: Turn up every room next to yours.}
      - name: Strong Tea
        copies: 2
        type: Supply
        invented: true
        icon: teapot
        text: Repair an Injury in your room, without a roll.
      - name: Bosun's Whistle
        type: Supply
        invented: true
        icon: whistle
        text: Bring another player to your room, unless they are [[Pinned by a Beam]].
        do:
          - pick called or none from opponents where pinned_by_a_beam not in called.injuries
          - if: called != none
            then: [set called.room to you.room]

  aids:
    name: Player aids
    size: poker
    template: orders
    invented: true
    back: {name: Standing Orders, icon: scroll, color: "#16324a"}
    cards:
      - name: Standing Orders
        copies: 5
        steps:
          - "**Move.** Roll, and go up to that many rooms in a straight line. Turn up the room where you stop."
          - "**Search**, if you like: {search_target} or more draws a Discovery. Pick up, wear and use items. Carry {carry_limit} at most."
          - "**Act**, once. You may repair, transfer, subdue, handcuff or lock up."
        warning: "A natural 1 draws a Misfortune. At {critical_limit} on the gauge, all is lost."
