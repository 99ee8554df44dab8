phrases:
  "Prevents {peril} and {other}": {forbid: suffer, when: threat = peril or threat = other}
  "Play only in the {place}": {when: you.room = place}
  "You must hold Systems Access": {when: has_access}
  "Play at a terminal to take an Item. In ANGEL with Main Power on, take the Flight Data instead":
    {when: you.room.terminal, do: [do use_terminal]}
  "You may hold {n} more Item": {modify: you.item_limit, add: n}

decks:
  status:
    name: Status cards
    total: 41
    template: console
    back: {name: Status, icon: radar, color: "#35c9e6"}
    cards:
      # Hazards
      - name: Beast
        copies: 3
        type: Hazard
        icon: fangs
        text: You are [[Bleeding]]. If you already were, you are killed.
        flavor: The vents were never that warm before.
        ruling: Only a Beast that you take yourself attacks you. In Medical the wound is cured at once.
        do:
          - if: can(suffer, this)
            then:
              - if: you.bleeding
                then: [do die]
                else: [set you.bleeding to true]

      - name: Blackout
        type: Hazard
        icon: flashlight
        text: Starting with you, each Runner may send one rival to any room that is not on fire.
        flavor: Left, left, right. Or was it right, left?
        ruling: Go clockwise. The same Runner may be sent more than once, and only to a discovered room.
        do:
          - each: player
            do:
              - pick rival or none from opponents
              - if: rival != none and any(unburnt_rooms)
                then: [pick room from unburnt_rooms, do teleport with room for rival]

      - name: Broken Spirit
        type: Hazard
        icon: ghost
        text: Put a [[Grave]] here if there is none. Discard an Item. Go back to the room you came from.
        flavor: You knew the name on that locker.
        ruling: If you did not walk into this room, you stay in it.
        do:
          - if: can(suffer, this)
            then:
              - set you.room.grave to true
              - do discard from your_items
              - if: you.came_from != none
                then: [do enter with you.came_from]

      - name: Familiar
        type: Hazard
        icon: cat
        text: |-
          Keep this if you hold a [[Portable Storage Unit]]; otherwise it runs off.
          Prevents [[Beast]] and [[Broken Spirit]]. You cannot discard it.
        flavor: It has outlived the whole crew.
        ruling: A Familiar that runs off has been played to no effect, which ends your turn. One that you keep does not.
        when: portable_storage_unit not in you.hand
        do: [nothing]
        rules:
          familiar_stays: {text: You cannot discard the Familiar., forbid: discard, when: card = this}

      - name: Fire
        copies: 4
        type: Hazard
        icon: fire
        text: Start a fire in your room.
        flavor: The alarm died first.
        do: [do start_fire with you.room]

      - name: Hull Breach
        copies: 2
        type: Hazard
        icon: explosion
        text: Clear the fire and the [[Grave]] from your room. Every Runner in it skips a turn.
        flavor: One way to air a room.
        do:
          - set you.room.burning to false
          - set you.room.grave to false
          - do seal with you.room

      - name: Transient Amnesia
        type: Hazard
        icon: brain
        text: Discard a Status card of your choice.
        flavor: You were holding something just now.
        do:
          - do discard from (c in you.hand where c.deck = status)

      - name: Unexpected Behavior
        invented: true
        type: Hazard
        icon: robot
        text: If [[ANGEL]] has been discovered, go straight there.
        flavor: Every door but one slams shut.
        do:
          - if: angel in ship
            then: [do teleport with angel]

      # Cards to keep for the right moment
      - name: Annex
        invented: true
        copies: 2
        type: Action
        icon: doorway
        text: Lay the top room tile beyond any open door of the ship. You stay where you are.
        flavor: This deck is on none of the plans.
        when: can_grow
        do:
          - pick room from ship where any(open_doors(room))
          - do lay_room with room

      - name: Emergency Bypass
        copies: 2
        type: Action
        icon: sprint
        text: Move or explore one more room.
        flavor: Red wire to red wire, and run.
        ruling: The extra room comes before your turn ends. It never takes the Flight Data a second room.
        do:
          - add 1 to you.move_limit
          - choose: [move, explore, pass]

      - name: Forewarning
        type: Action
        icon: eye
        text: Look at the top card of the Status deck.
        flavor: Something is scratching up ahead.
        ruling: A rival may well take that card before you can. Whether you warn them is up to you.
        do:
          - move up to 1 from status_deck to you.looking_at
          - show you.looking_at to you
          - move all from you.looking_at to status_deck

      - name: Holding Capacity
        copies: 2
        type: Passive
        icon: backpack
        text: You may hold one more Item.
        flavor: Tape counts as a pocket.
        ruling: It works from your hand, and is never played.

      - name: Inside Intel
        type: Action
        icon: spy
        text: Look at the whole hand of one rival.
        flavor: Their helmet camera is still live.
        do: [pick rival from opponents, show rival.hand to you]

      - name: Interference
        copies: 2
        type: Interrupt
        icon: antenna
        text: Nobody can play [[Systems Access]] this turn. A Runner of your choice discards one such card.
        flavor: Say again? Say again?
        ruling: Played in answer to Systems Access, it stops that card, which goes back to its owner's hand before the discard.
        reacts_to: play
        when: {reaction: card != this}
        do:
          play: [do jam]
          reaction:
            - do jam
            - if: card.type = systems_access
              then: [cancel event]

      - name: Key Card
        copies: 6
        type: Systems Access
        icon: keycard
        text: Play at a [[Terminal]] to take an Item. In [[ANGEL]] with [[Main Power]] on, take the [[Flight Data]] instead.
        flavor: Its owner has no more use for it.

      - name: Manifest
        type: Action
        icon: magnifier
        text: Shuffle the Item deck. Look at one card from its top for each discovered room, and put one of those on top.
        flavor: Crate nine is not what it says.
        ruling: The other cards go back under the chosen one in the order they had.
        when: any(item_deck)
        do:
          - shuffle item_deck
          - move up to count(ship) from item_deck to you.looking_at
          - show you.looking_at to you
          - pick wanted from you.looking_at
          - move all from you.looking_at to item_deck
          - move wanted to item_deck

      - name: Moonlight Requisition
        copies: 5
        type: Action
        icon: moon
        text: Take an Item. You may discard one that you hold to make room for it.
        flavor: Nobody is left to sign for it.
        do: [do take_item]

      - name: Reflex Action
        type: Action
        icon: lightning
        text: Play up to two more cards from your hand.
        flavor: Think later.
        ruling: Both cards take effect before your turn ends.
        do:
          - repeat: 2
            do:
              - choose: [play from you.hand, pass]

      - name: Scuttle Procedure
        invented: true
        type: Action
        icon: radiation
        text: You must hold [[Systems Access]]. Choose a room, and start three fires there.
        flavor: If you cannot have it, nobody can.
        do:
          - pick room from ship
          - repeat: 3
            do: [do start_fire with room]

      - name: Security Lockdown
        type: Action
        icon: lock
        text: Choose a room. Every Runner in it skips a turn.
        flavor: Please remain calm and where you are.
        do:
          - pick room from ship where any(p in players where p.room = room)
          - do seal with room

      - name: Structural Analysis
        copies: 2
        type: Action
        icon: microscope
        text: Play only in the [[Science Lab]]. If you hold the [[Relic]], it is analysed for the rest of the game.
        flavor: It is older than the metal it is made of.
        when: relic in you.hand and game.relic_is = sealed
        do: [set game.relic_is to analysed]

  items:
    name: Items
    total: 10
    template: console
    back: {name: Item, icon: toolbox, color: "#ffb02e"}
    cards:
      - name: Isotopes
        copies: 3
        type: Action
        icon: atom
        text: Play only in the [[Reactor Core]]. You must hold [[Systems Access]]. [[Main Power]] comes on.
        flavor: Keep upright. Do not hug.
        ruling: You show the Systems Access and keep it. Everyone flips their Runner token to its lit side.
        when: not game.power
        do: [set game.power to true]

      - name: Fire Suppressor
        type: Passive
        icon: extinguisher
        text: You ignore the fire in your room.
        flavor: Last inspected before you were born.
        ruling: The fire stays, and still hinders everyone else.
        rules:
          suppressing: {overrides: fire_ban}

      - name: Portable Storage Unit
        copies: 2
        type: Passive
        icon: cargo
        text: This does not count toward your Item limit. You cannot discard it while you hold the [[Familiar]].
        flavor: Someone has punched air holes in it.
        rules:
          storage_is_free: {modify: you.item_limit, add: 1}
          storage_stays:
            text: You cannot discard it while you hold the Familiar.
            forbid: discard
            when: card = this and familiar in you.hand

      - name: Proximity Sensor
        type: Passive
        icon: radar
        text: Prevents [[Beast]] and [[Broken Spirit]]. Remove any [[Grave]] from the room you are in.
        flavor: Six metres. Five. Four.
        ruling: The Grave goes as soon as you and the Sensor are in its room, so it never hinders you.
        rules:
          sensor_ignores_graves: {text: A Grave never hinders you., overrides: grave_ban}
          sensor_clears_graves:
            after: [enter, take_item, play]
            binds: everyone
            when: this.holder.room.grave
            applies_after: item_limit
            do: [set this.holder.room.grave to false]

      - name: Trauma Kit
        copies: 2
        type: Action
        icon: first_aid
        text: Play only while you are [[Bleeding]]. You are cured, and this card leaves the game.
        flavor: Bite down on the blue part.
        when: you.bleeding
        do: [set you.bleeding to false, move this to spent]

      - name: Relic
        type: Action
        icon: crystal
        text: |-
          Useless until analysed. Then it stops the [[Beast]], and has two plays.
          **First:** put the Relic token in any room, and keep this card.
          **Second:** teleport to the token. Both leave the game.
        ruling: A teleport is not a move, so the Flight Data comes along. The analysis and the token pass to whoever holds the Relic next.
        when: game.relic_is != sealed
        do:
          - if: game.relic_is = analysed
            then:
              - pick room from ship
              - set game.relic_room to room
              - set game.relic_is to placed
              - move this to you.hand
            else: [move this to spent, do teleport with game.relic_room]
        rules:
          relic_wards: {forbid: suffer, when: threat = beast and game.relic_is != sealed}

  issue:
    name: Runner cards
    total: 8
    template: console
    back: {name: Runner, icon: astronaut, color: "#9be15d"}
    cards:
      - name: Access Codes
        copies: 4
        type: Systems Access
        icon: computer
        text: Play at a [[Terminal]] to take an Item. In [[ANGEL]] with [[Main Power]] on, take the [[Flight Data]] instead.
        flavor: Good for one login.
        ruling: This is not a Status card, so it works in a burning room or beside a Grave.

      - name: Hard Reset
        copies: 4
        type: Interrupt
        icon: power
        text: Once a game, discard your whole hand and any [[Flight Data]]. Then go straight to the [[Airlock]].
        flavor: Have you tried turning yourself off and on?
        ruling: Each Runner has their own. Played in answer to a card of your own, such as a Hazard, it discards that card unplayed. It does not stop Bleeding.
        reacts_to: play
        when: {reaction: card != this}
        do:
          play: [do reset]
          reaction:
            - do reset
            - if: event.player = you
              then: [cancel event]

  aids:
    name: Checklists
    invented: true
    template: checklist
    back: {name: Checklist, icon: check, color: "#a9b8cc"}
    cards:
      - name: Checklist
        copies: 4
        steps:
          - "**Move** or **explore** one room, and **search**, in either order. Or only move, two rooms."
          - "**Play** one card. That ends your turn."
        entries:
          Take a Status card: when you search, explore, or move with the Flight Data.
          For Main Power,: play Isotopes in the Reactor Core, holding Systems Access.
          For the Flight Data,: play Systems Access in ANGEL, with Main Power on.
          To win,: take it to the Airlock, or be the last one alive.
          Fire and Graves: stop the Status cards that you choose to play.
