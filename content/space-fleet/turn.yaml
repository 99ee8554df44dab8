turn:
  - choose: [pass, lay_hull]
  - each: ship in you.fleet
    do:
      - choose:
          - do move with ship
          - do fire with ship
          - do orbit with ship
          - do scan with ship
          - do load with ship
          - do unload with ship
          - do depart with ship
          - do repair with ship
          - do build with ship
          # A ship that can move waits by moving no distance.
          - Wait: {when: "not can(move, ship)", do: [nothing]}
      # Only crew can allow this second action.
      - if: any(ship.aboard) and (ship.moves > 0 or ship.fired)
        then:
          - choose: [do move with ship, do fire with ship, pass]

actions:
  move:
    with: {ship: ships}
    when: ship.orbiting = none
    do:
      - set ship.acted to true
      - add 1 to ship.moves
      - set ship.swing to 0
      - set ship.met to none
      - let aimed be bearing(ship, mark) for mark in landmarks(ship)
      - choose:
          - do steer with ship from distinct(plain_angles + aimed)
          - Another angle: [pick angle from any_angle(ship), do steer with ship and angle]
      - let speed be ship.speed
      - choose:
          - do fly with ship from lengths(speed)
          - Another length: [pick length from 0..speed, do fly with ship and length]
      - if: can(board, ship)
        then:
          - choose: [do board with ship, pass]

  fly:
    with: {ship: ships, length: number}
    when: on_table(ahead(ship, min(length, first_rod(ship.speed))))
    told_as: nothing
    do:
      - let rod be first_rod(ship.speed)
      - do advance with ship and min(length, rod)
      - if: length > rod and ship.met = none
        then:
          - choose:
              - do steer with ship from plain_angles
              - Another angle: [pick angle from any_angle(ship), do steer with ship and angle]
          - do advance with ship and length - rod

  steer:
    with: {ship: ships, angle: -180..180}
    do:
      - set ship.at to turned(ship, angle)
      - add abs(angle) to ship.swing

  advance:
    with: {ship: ships, length: number}
    when: length > 0
    do:
      - let blockers be in_the_way(ship.at, ahead(ship, length), length)
      - let blocker be first(fewest(run_to(ship.at, c, length) for c in blockers))
      - let run be if blocker = none then length else run_to(ship.at, blocker, length)
      - set ship.at to ahead(ship, run)
      - set ship.met to blocker
      - if: blocker.deck = ships and run > 0
        then: [do ram with ship and blocker]

  ram:
    with: {ship: ships, target: ships}
    do:
      - do damage_check with ship
      - set target.held_by to ship
      - do damage_check with target

  damage_check:
    with: {ship: ships}
    says: ["damage {ship} by a ram"]
    do:
      - roll 1d6 as r
      - if: r >= dents_on
        then: [do damage with ship]

  board:
    with: {ship: ships, target: "enemies_within(bridge(ship), ship_radius + beam_range - 1)"}
    do:
      - roll 1d6 plus ship.weapons + ship.boarding_bonus as attack
      - roll 1d6 plus target.weapons + target.boarding_bonus as defence
      - if: attack = defence
        then: [stop]
      - let victor be sole(most((if s = ship then attack else defence) for s in [ship, target]))
      - do plunder with victor and first([ship, target] - [victor]) for victor.holder

  plunder:
    with: {ship: ships, loser: ships}
    do:
      - choose:
          - Wreck a weapon: [do damage with loser]
          - Steal treasure:
              when: room(ship) > 0 and any(loser.loot)
              do: [move 1 at random from loser.loot to ship.loot]
          - Steal crew or equipment:
              when: room(ship) > 0 and any(loser.aboard)
              do: [pick prize from loser.aboard, move prize to ship.aboard]

  fire:
    with: {ship: ships, target: "enemies_within(guns(ship), ship.range)"}
    do:
      - set ship.acted to true
      - set ship.fired to true
      - repeat: ship.weapons
        do:
          - roll 1d6 plus ship.firing_bonus as shot
          - if: shot >= hits_on
            then:
              - repeat: 1 + ship.damage_bonus
                do: [do damage with target]

  damage:
    with: {ship: ships}
    when: ship in game.afloat
    do:
      - if: ship.weapons > 0
        then: [subtract 1 from ship.weapons]

  orbit:
    with: {ship: ships, world: worlds_touching(bridge(ship))}
    when: ship.orbiting = none
    do:
      - set ship.acted to true
      - do moor with ship and world
      - set ship.arriving to true
      - do scan with ship
      - set ship.arriving to false

  moor:
    with: {ship: ships, world: worlds}
    do:
      - set ship.orbiting to world
      - set ship.at to world.at
      - set ship.scanned to false

  scan:
    with: {ship: ships}
    when: any(ship.orbiting.cache) and not ship.scanned
    do:
      - set ship.acted to true
      - set ship.scanned to true
      - show ship.orbiting.cache to you

  load:
    with: {ship: ships}
    when: ship.orbiting != none and can(take, ship)
    do:
      - set ship.acted to true
      - do take with ship
      - repeat: while can(take, ship)
        do:
          - choose:
              - do take with ship
              - Done: [stop]

  take:
    with: {ship: ships, item: ship.orbiting.cache + ship.orbiting.stores}
    do:
      - if: item in ship.orbiting.stores
        then: [move item to ship.aboard]
        else: [move item to ship.loot]

  unload:
    with: {ship: ships}
    when: ship.orbiting != none and any(ship.loot + ship.aboard)
    do:
      - set ship.acted to true
      - do land with ship
      - repeat: while can(land, ship)
        do:
          - choose:
              - do land with ship
              - Done: [stop]

  land:
    with: {ship: ships, item: ship.loot + ship.aboard}
    do:
      - if: item in ship.loot
        then:
          - move item to ship.orbiting.cache
          - each: other in game.afloat - [ship] where other.orbiting = ship.orbiting
            do: [set other.scanned to false]
        else: [move item to ship.orbiting.stores]

  depart:
    with: {ship: ships}
    when: ship.orbiting != none
    do:
      - let aimed be (bearing(ship, mark) + 360) mod 360 for mark in landmarks(ship)
      - choose:
          - do cast_off with ship from distinct([0, 90, 180, 270] + aimed)
          - Another course:
              - pick course from 0..359 where on_table(berth(ship.orbiting, course))
              - do cast_off with ship and course
      - set ship.orbiting to none
      - do move with ship

  cast_off:
    with: {ship: ships, course: number}
    when: on_table(berth(ship.orbiting, course))
    told_as: nothing
    do: ["set ship.at to berth(ship.orbiting, course)"]

  repair:
    with: {ship: ships}
    says: ["{ship} repairs away from home"]
    when: ship.weapons + ship.weapons_due < ship.mounts
    do: [set ship.acted to true, add 1 to ship.weapons]

  lay_hull:
    with: {ship: you.shipyard}
    when: ship.cost <= you.coffers
    do:
      - do buy_ship with ship
      - do moor with ship and you.home
      - set ship.weapons to 0
      - set ship.weapons_due to ship.mounts
      - set ship.acted to true
      - repeat: while can(order_crew, ship) or can(buy_equipment, ship)
        do:
          - choose:
              - do order_crew with ship
              - do buy_equipment with ship
              - Done: [stop]

  order_crew:
    with: {ship: ships}
    when: you.coffers >= crew_price and count(you.recruits) > sum(s.crew_due for s in you.fleet)
    do: [subtract crew_price from you.coffers, add 1 to ship.crew_due]

  build:
    with: {ship: ships}
    when: docked(ship) and unfinished(ship)
    do:
      - set ship.acted to true
      - choose:
          - Fit a weapon:
              when: ship.weapons_due > 0
              do: [subtract 1 from ship.weapons_due, add 1 to ship.weapons]
          - Sign on crew:
              when: ship.crew_due > 0
              do:
                - subtract 1 from ship.crew_due
                - if: room(ship) > 0
                  then: [move 1 from you.recruits to ship.aboard]
                  else: [move 1 from you.recruits to you.home.stores]
