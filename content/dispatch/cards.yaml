phrases:
  Runner: {means: player}
  "Prevents {what}": {means: "You cannot suffer {what}"}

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
        text: If you are [[Bleeding]], you are killed. Otherwise, you become Bleeding.
        flavor: The vents were never that warm before.
        ruling: Only a Beast that you take yourself attacks you. In Medical the wound is cured at once.

      - name: Blackout
        type: Hazard
        icon: flashlight
        text: Starting with you, each Runner may send one rival to a room that is not on fire.
        flavor: Left, left, right. Or was it right, left?
        ruling: Go clockwise. The same Runner may be sent more than once, and only to a discovered room.

      - name: Broken Spirit
        type: Hazard
        icon: ghost
        text: Put a [[Grave]] on your room. Discard an Item. Go back to the room you came from.
        flavor: You knew the name on that locker.
        ruling: A room holds one Grave at most. If you did not walk into this room, you stay in it.

      - name: Familiar
        type: Hazard
        icon: cat
        text: |-
          Play only if you hold no [[Portable Storage Unit]]. (It runs off.)
          Prevents [[Broken Spirit]] and [[Beast]]. You cannot discard this.
        flavor: It has outlived the whole crew.
        ruling: A Familiar that runs off has been played to no effect, which ends your turn. One that you keep does not.

      - name: Fire
        copies: 3
        type: Hazard
        icon: fire
        text: Start a fire in your room.
        flavor: The alarm died first.

      - name: Hull Breach
        copies: 2
        type: Hazard
        icon: explosion
        text: Your room is no longer on fire. Remove all [[Graves]] from your room. Each Runner in your room skips a turn.
        flavor: One way to air a room.

      - name: Transient Amnesia
        type: Hazard
        icon: brain
        text: Discard a Status card.
        flavor: You were holding something just now.

      - name: Unexpected Behavior
        invented: true
        type: Hazard
        icon: robot
        text: If [[ANGEL]] is on the map, go straight to ANGEL.
        flavor: Every door but one slams shut.

      # Cards to keep for the right moment
      - name: Annex
        invented: true
        copies: 2
        type: Action
        icon: doorway
        text: Lay a new tile beside any room. (It needs an open door. You stay where you are.)
        flavor: This deck is on none of the plans.

      - name: Emergency Bypass
        copies: 2
        type: Action
        icon: sprint
        text: Gain an extra move. Then move or explore. (That uses it up.)
        flavor: Red wire to red wire, and run.
        ruling: The extra room comes before your turn ends. It never takes the Flight Data a second room.

      - name: Forewarning
        type: Action
        icon: eye
        text: Look at the top card of the Status deck.
        flavor: Something is scratching up ahead.
        ruling: A rival may well take that card before you can. Whether you warn them is up to you.

      - name: Holding Capacity
        copies: 2
        type: Passive
        icon: backpack
        text: You have 1 more Item slot.
        flavor: Tape counts as a pocket.
        ruling: It works from your hand, and is never played.

      - name: Inside Intel
        type: Action
        icon: spy
        text: Look at a rival's whole hand.
        flavor: Their helmet camera is still live.

      - name: Interference
        copies: 2
        type: Interrupt
        icon: antenna
        text: Until this turn ends, nobody can play [[Systems Access]]. Pick a Runner, who discards one such card.
        flavor: Say again? Say again?
        ruling: Played in answer to Systems Access, it stops that card, which goes back to its owner's hand before the discard.
        reacts_to: play
        when: {reaction: card.type != interrupt}
        do:
          play: [do jam]
          reaction:
            - do jam
            - if: card.type = systems_access
              then: [cancel event]

      - name: Key Card
        copies: 7
        type: Systems Access
        icon: keycard
        text: Play only if you are at a [[Terminal]]. Take an Item. If you are in [[ANGEL]] and [[Main Power]] is restored, take the [[Flight Data]] instead.
        flavor: Its owner has no more use for it.

      - name: Manifest
        type: Action
        icon: magnifier
        text: Shuffle the Item deck. Look at the top card of the Item deck for each room on the map. Put one of them on top of the Item deck.
        flavor: Crate nine is not what it says.
        ruling: The other cards go back under the chosen one in the order they had.

      - name: Moonlight Requisition
        copies: 5
        type: Action
        icon: moon
        text: Take an Item. (You may discard one that you hold to make room for it.)
        flavor: Nobody is left to sign for it.

      - name: Reflex Action
        type: Action
        icon: lightning
        text: "Do this twice: you may play a card from your hand."
        flavor: Think later.
        ruling: Both cards take effect before your turn ends.

      - name: Scuttle Procedure
        invented: true
        type: Action
        icon: radiation
        text: Play only if you hold a [[Systems Access]] card. Choose a room. Start a fire in it 3 times.
        flavor: If you cannot have it, nobody can.

      - name: Security Lockdown
        type: Action
        icon: lock
        text: Choose a room. Each Runner in that room skips a turn.
        flavor: Please remain calm and where you are.

      - name: Structural Analysis
        copies: 2
        type: Action
        icon: microscope
        text: Play only if you are in the [[Science Lab]] and you hold the [[Relic]]. The Relic becomes analysed.
        flavor: It is older than the metal it is made of.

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
        text: Play only if you are in the [[Reactor Core]] and you hold a [[Systems Access]] card. [[Main Power]] is now restored.
        flavor: Keep upright. Do not hug.
        ruling: You show the Systems Access and keep it. Everyone flips their Runner token to its lit side.

      - name: Fire Suppressor
        type: Passive
        icon: extinguisher
        text: You are fireproof. (You may play Status cards in a room that is on fire.)
        flavor: Last inspected before you were born.
        ruling: The fire stays, and still hinders everyone else.

      - name: Portable Storage Unit
        copies: 2
        type: Passive
        icon: cargo
        text: You have 1 more Item slot (for this card). You cannot discard this while you hold the [[Familiar]].
        flavor: Someone has punched air holes in it.

      - name: Proximity Sensor
        type: Passive
        icon: radar
        text: Prevents [[Broken Spirit]] and [[Beast]]. Remove any [[Grave]] from your room.
        flavor: Six metres. Five. Four.
        ruling: The Grave goes as soon as you and the Sensor are in its room, so it never hinders you.
        rules:
          sensor_wards: {forbid: suffer, when: threat = beast or threat = broken_spirit}
          sensor_ignores_graves: {text: A Grave never hinders you., overrides: grave_ban}
          sensor_clears_graves:
            after: [enter, take_item, play]
            binds: everyone
            when: this.holder.room.grave > 0
            applies_after: item_limit
            do: [set this.holder.room.grave to 0]

      - name: Trauma Kit
        copies: 2
        type: Action
        icon: first_aid
        text: Play only while you are [[Bleeding]]. You stop Bleeding. Remove this card from the game.
        flavor: Bite down on the blue part.

      - name: Relic
        type: Action
        icon: crystal
        text: |-
          Useless until analysed. Then it stops the [[Beast]], and has two plays.
          **First:** put the Relic token in any room, and keep this card.
          **Second:** teleport to the token. Both leave the game.
        ruling: A teleport is not a move, so the Flight Data comes along. The analysis and the token pass to whoever holds the Relic next.
        when: this.analysed
        do:
          - if: game.relic_room = none
            then:
              - pick room from ship
              - set game.relic_room to room
              - move this to you.hand
            else: [move this to spent, do teleport with game.relic_room]
        rules:
          relic_wards: {forbid: suffer, when: threat = beast and this.analysed}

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
        text: Play only if you are at a [[Terminal]]. Take an Item. If you are in [[ANGEL]] and [[Main Power]] is restored, take the [[Flight Data]] instead.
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
        when: {reaction: card.type != interrupt}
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
          For the Flight Data,: play Systems Access in ANGEL, with Main Power restored.
          To win,: take it to the Airlock, or be the last one alive.
          Fire and Graves: stop the Status cards that you choose to play.
