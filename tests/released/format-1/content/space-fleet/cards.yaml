phrases:
  "Add {n} to each die that this ship fires": {modify: this.carrier.accuracy, add: n, only_best_of: aiming}
  "Add {n} to this ship's boarding rolls": {modify: this.carrier.boarding, add: n, only_best_of: storming}

decks:
  ships:
    name: Ship plates
    invented: true
    size: 88x63mm
    template: plate
    back: {name: Shipyard, icon: spaceship}
    total: 30
    defaults: {copies: 6, radius: 15}
    hide: [radius]
    cards:
      - name: Scout
        art: art/scout.svg
        cost: 6
        speed: 200
        range: 100
        mounts: 1
        cargo: 3
        flavor: First to arrive, and well advised to be first to leave.
      - name: Corvette
        art: art/corvette.svg
        cost: 8
        speed: 160
        range: 100
        mounts: 2
        cargo: 4
        flavor: Trader or pirate, depending on who is watching.
      - name: Freighter
        art: art/freighter.svg
        cost: 9
        speed: 100
        range: 100
        mounts: 2
        cargo: 7
        flavor: It has only ever fought while leaving.
        text: Its shots are measured from the stern.
        rules:
          stern_guns: {modify: this.muzzle, to: ship_length, overrides: shots_from_the_bow}
      - name: Frigate
        art: art/frigate.svg
        cost: 12
        speed: 160
        range: 160
        mounts: 3
        cargo: 4
        flavor: Let the others do the digging.
      - name: Cruiser
        art: art/cruiser.svg
        cost: 17
        speed: 100
        range: 200
        mounts: 5
        cargo: 5
        flavor: In no hurry. It does not need to get close.

  crew:
    name: Crew
    invented: true
    size: 44x67mm
    template: crew
    back: {name: Crew, icon: astronaut}
    total: 36
    defaults: {copies: 6}
    cards:
      - name: Captain
        icon: captain
        text: This ship may move and fire in the same turn, in either order.
        rules:
          captain_fires:
            text: This ship may fire after moving.
            permit: fire
            when: ship = this.carrier and ship.moves = 1 and not ship.fired
            overrides: one_action
          captain_moves:
            text: This ship may move after firing.
            permit: move
            when: ship = this.carrier and ship.fired and ship.moves = 0
            overrides: one_action
      - name: Navigator
        icon: compass
        text: This ship may move twice in a turn in which it does not fire.
        rules:
          second_move:
            permit: move
            when: ship = this.carrier and ship.moves = 1 and not ship.fired
            overrides: one_action
      - name: Engineer
        icon: wrench
        text: This ship may repair anywhere.
        ruling: The repair is still the ship's action.
        rules:
          field_repair: {permit: repair, when: ship = this.carrier, overrides: repairs_at_home}
      - name: Helmsman
        icon: helm
        text: Add S to this ship's move, unless it is derelict.
        ruling: A Helmsman raises S+L to L+L and no further.
        rules:
          steady_hand: {modify: this.carrier.speed, add: short, when: not derelict(this.carrier), only_best_of: thrust}
      - name: Gunner
        icon: crosshair
        text: Add 1 to each die that this ship fires.
      - name: Marine
        icon: ray_gun
        text: Add 2 to this ship's boarding rolls.

pieces:
  equipment:
    name: Equipment
    invented: true
    size: 38mm
    template: cargo
    back: {name: Cargo, icon: crate}
    total: 36
    defaults: {copies: 6}
    items:
      - name: Boarding Pods
        icon: hook
        cost: 1
        text: Add 1 to this ship's boarding rolls.
      - name: Ram Prow
        icon: shield
        cost: 1
        text: When this ship rams, it rolls no damage check.
        rules:
          armoured_bow: {forbid: damage_check, when: ship = this.carrier and ramming}
      - name: Long Barrels
        icon: turret
        cost: 2
        text: Add S to this ship's range.
        rules:
          long_shot: {modify: this.carrier.range, add: short, only_best_of: reach}
      - name: Drive Crystals
        icon: crystal
        cost: 3
        text: Add L to this ship's move while it carries no treasure.
        ruling: Crew and face-up equipment do not slow the crystals.
        rules:
          crystal_drive: {modify: this.carrier.speed, add: long, when: not any(this.carrier.loot), only_best_of: thrust}
      - name: Targeting Array
        icon: radar
        cost: 3
        text: Add 1 to each die that this ship fires.
      - name: Heavy Shells
        icon: torpedo
        cost: 5
        text: Each hit by this ship removes one more weapon.
        rules:
          heavy_hits: {modify: this.carrier.punch, add: 1, only_best_of: calibre}

  treasure:
    name: Treasure
    invented: true
    size: 38mm
    template: cargo
    back: {name: Cargo, icon: crate}
    total: 36
    defaults: {copies: 12}
    items:
      - {name: Small Haul, value: 1, icon: ore}
      - {name: Fair Haul, value: 2, icon: gold}
      - {name: Rich Haul, value: 3, icon: gem}
