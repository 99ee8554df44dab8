phrases:
  # Bonuses do not stack, so each card sets a floor.
  "{bonus} is {n}": {means: "{bonus} is at least {n}"}
  "a {length} rod": {means: "{length}"}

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
        text: Its range is measured from the stern.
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
        cost: 21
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
        text: This ship can still repair away from home.
        ruling: The repair is still the ship's action.
        overrides: repairs_at_home
      - name: Helmsman
        icon: helm
        text: This ship's move bonus is a short rod while it is not derelict.
        ruling: A Helmsman raises S+L to L+L and no further.
      - name: Gunner
        icon: crosshair
        text: This ship's firing bonus is 1.
      - name: Marine
        icon: ray_gun
        text: This ship's boarding bonus is 2.

  aids:
    name: Player aids
    invented: true
    template: orders
    back: {name: Fleet Orders, icon: spaceship}
    cards:
      - name: Fleet Orders
        copies: 6
        steps:
          - You may **lay one hull** at your home.
          - Each ship, oldest first, takes **one action**.
        entries:
          Move: and turn up to {widest_turn}° in all. You may ram, then board.
          Fire: a die for each weapon. {hits_on} or more hits.
          Orbit: a world that you touch, and scan it.
          In orbit,: scan, load, unload or depart.
          At home,: repair one weapon, or build one part.
          Ram: and each ship loses a weapon on {dents_on} or more.
          Board: with a die plus weapons. Higher wins.

pieces:
  equipment:
    name: Equipment
    invented: true
    size: 38mm
    template: cargo
    two_sided: true
    back: {name: Cargo, icon: crate}
    total: 36
    defaults: {copies: 6}
    items:
      - name: Boarding Pods
        icon: hook
        cost: 1
        text: This ship's boarding bonus is 1.
      - name: Ram Prow
        icon: shield
        cost: 1
        text: This ship cannot be damaged by a ram.
      - name: Long Barrels
        icon: turret
        cost: 2
        text: This ship's range bonus is a short rod.
      - name: Drive Crystals
        icon: crystal
        cost: 3
        text: This ship's move bonus is a long rod while its treasure pile is empty.
        ruling: Crew and face-up equipment do not slow the crystals.
      - name: Targeting Array
        icon: radar
        cost: 3
        text: This ship's firing bonus is 1.
      - name: Heavy Shells
        icon: torpedo
        cost: 5
        text: This ship's damage bonus is 1.

  treasure:
    name: Treasure
    invented: true
    size: 38mm
    template: cargo
    two_sided: true
    back: {name: Cargo, icon: crate}
    total: 36
    defaults: {copies: 12}
    items:
      - {name: Small Haul, value: 1, icon: ore}
      - {name: Fair Haul, value: 2, icon: gold}
      - {name: Rich Haul, value: 3, icon: gem}
