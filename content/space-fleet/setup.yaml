setup:
  - each: player
    do: [do take_supplies, do muster, do outfit]
  - do roll_for_order
  - do chart_the_reach
  - each: you in game.roll_order
    do:
      - repeat: most_obstacles
        do:
          - choose:
              - Place an obstacle: [do place_obstacle from game.sites]
              - Place no more: [stop]
  - do assign_homes
  - each: player
    do: [do stake_treasure]
  - shuffle hoard
  - each: world in chart where world.owner = none
    do: [move treasure_a_world from hoard to world.cache]
  - each: player
    do: [do deploy]
  - set game.next_player to first(game.roll_order)

actions:
  take_supplies:
    do:
      - each: ship in [scout, corvette, freighter, frigate, cruiser]
        do: [move ship from box to bottom of you.shipyard]
      - each: hand in [captain, navigator, engineer, helmsman, gunner, marine]
        do: [move hand from box to you.recruits]
      - each: item in [boarding_pods, ram_prow, long_barrels, drive_crystals, targeting_array, heavy_shells]
        do: [move item from box to you.armoury]
      - shuffle you.recruits

  muster:
    do:
      - roll 1d6 as r
      - move starting_crew(r) from you.recruits to you.quay

  outfit:
    do:
      - set you.coffers to you.budget
      - repeat: while can(buy_ship) or can(buy_equipment)
        do:
          - choose: [buy_ship, buy_equipment]

  buy_ship:
    with: {ship: you.shipyard}
    when: ship.cost <= you.coffers
    do:
      - subtract ship.cost from you.coffers
      - move ship to bottom of you.fleet
      - set ship.weapons to ship.mounts
      - set game.afloat to game.afloat + [ship]

  buy_equipment:
    with: {ship: you.fleet, item: you.armoury}
    when: item.cost <= you.coffers and room(ship) > 0
    do: [subtract item.cost from you.coffers, move item to ship.aboard]

  roll_for_order:
    do:
      - each: player
        do: [roll 1d6 as r, set you.initiative to r]
      - repeat: players
        do:
          - let leaders be most(p.initiative for p in everyone - game.roll_order)
          - repeat: while count(leaders) > 1
            do:
              - each: you in leaders
                do: [roll 1d6 as r, set you.tie_break to r]
              - set leaders to most(p.tie_break for p in leaders)
          - set game.roll_order to game.roll_order + leaders

  chart_the_reach:
    do:
      - shuffle uncharted
      - set game.sites to all_sites
      - let clear be game.sites
      - let near be game.sites
      - repeat: worlds_each
        do:
          - each: you in game.roll_order
            do:
              - pick site from near
              - move 1 from uncharted to chart as world
              - set world.at to site
              - set game.sites to game.sites - [site]
              - set clear to (s in clear where distance(s, site) >= 2 * long)
              - set near to (s in clear where any(w in chart where distance(s, w) <= 4 * long))

  place_obstacle:
    with: {site: spot}
    do:
      - move 1 from spare_obstacles to hazards as obstacle
      - set obstacle.at to site
      - set game.sites to game.sites - [site]

  assign_homes:
    do:
      - each: you in [last(game.roll_order)]
        do:
          - each: you in players
            do:
              - pick world from chart where world.owner = none
              - set world.owner to opponent
              - set opponent.home to world

  stake_treasure:
    do:
      - each: token in [small_haul, small_haul, fair_haul, fair_haul, rich_haul, rich_haul]
        do:
          - pick item or none from you.armoury where item.cost = token.value
          - if: item = none
            then: [move token from box to hoard]
            else: [move item to hoard]

  deploy:
    do:
      - each: ship in you.fleet
        do: [do moor with ship and you.home]
      - each: hand in you.quay
        do:
          - pick ship or none from you.fleet where room(ship) > 0
          - if: ship = none
            then: [move hand to you.home.stores]
            else: [move hand to ship.aboard]
