# The examples share one position: Red's Frigate, with Blue's Corvette 150 mm dead ahead. Both face north.
formulas:
  ours: first(you.fleet)
  theirs: first(opponent.fleet)
  wild: first(w in chart where w.owner = none)

actions:
  stage_a_duel:
    do:
      - each: ship in game.afloat
        do: [move all from ship.aboard to box, move ship to box]
      - each: thing in chart + hazards
        do: ["set thing.at to spot(900, 900)"]
      - move frigate from box to you.fleet
      - move corvette from box to opponent.fleet
      - set game.afloat to [ours, theirs]
      - each: ship in game.afloat
        do: [set ship.orbiting to none, set ship.weapons to ship.mounts]
      - set ours.at to spot(300, 300)
      - set theirs.at to spot(300, 450)
      - set you.coffers to 0

examples:
  - id: two_turns
    text: >-
      A Frigate moves S+L. It turns 45° left and runs the L, then turns 45° right and runs the S. That uses all 90° of
      its turning, and it ends facing the way it began.
    given: [do stage_a_duel]
    do: [do move with ours]
    picks: [steer with Frigate and -45, fly with Frigate and 160, steer with Frigate and 45]
    expect: ["ours.at = spot(229, 431)", ours.at.facing = 0, "not can(steer, ours, 1)"]

  - id: any_angle
    text: A Frigate turns 30° right and flies only 80 mm.
    given: [do stage_a_duel]
    do: [do move with ours]
    picks: [Another angle, "30", Another length, "80"]
    expect: ["ours.at = spot(340, 369)", ours.at.facing = 30]

  - id: no_faster
    text: >-
      A Frigate with a Helmsman moves L+L. Drive Crystals would add nothing: the two bonuses do not stack, and no move is
      longer than L+L anyway.
    given: [do stage_a_duel, move helmsman from box to ours.aboard]
    do: [let before be ours.speed, move drive_crystals from box to ours.aboard]
    expect: [before = 200, ours.speed = 200]

  - id: double_move
    text: A Frigate with a Navigator moves S+L and then S+L again. The limit of L+L is for each move.
    given: [do stage_a_duel, move navigator from box to ours.aboard, "set ours.at to spot(300, 300, 90)"]
    do: [do move with ours, do move with ours]
    picks:
      [steer with Frigate and 0, fly with Frigate and 160, steer with Frigate and 0,
       steer with Frigate and 0, fly with Frigate and 160, steer with Frigate and 0]
    expect: ["ours.at = spot(620, 300)", "not can(move, ours)"]

  - id: a_volley
    text: >-
      A Frigate with a Gunner and a Targeting Array fires three dice at a Corvette and rolls 3, 4 and 6. Only one bonus
      counts, so the 4 and the 6 hit. The Corvette loses both weapons and is derelict.
    given: [do stage_a_duel, move gunner from box to ours.aboard, move targeting_array from box to ours.aboard]
    do: [do fire with ours]
    rolls: [3, 4, 6]
    expect: [theirs.weapons = 0, theirs.speed = short, "not can(move, ours)"]

  - id: move_and_fire
    text: >-
      A Frigate with a Captain moves L, then fires and hits three times. Two hits strip Blue's last ship, a Corvette, and
      the third destroys it. Red wins.
    given: [do stage_a_duel, move captain from box to ours.aboard, "set theirs.at to spot(300, 550)"]
    do: [do move with ours, do fire with ours]
    picks: [steer with Frigate and 0, fly with Frigate and 100]
    rolls: [5, 5, 6]
    expect: you.won

  - id: ram_and_board
    text: >-
      A Frigate rams a Corvette. The damage checks are 2 and 5, so only the Corvette loses a weapon. The Frigate boards,
      and its 2 plus three weapons beats a 3 plus one. It steals a treasure, and the Corvette is held for its next turn.
    given: [do stage_a_duel, move rich_haul from box to theirs.loot]
    do: [do move with ours]
    picks: [steer with Frigate and 0, fly with Frigate and 160, steer with Frigate and 0, board with Frigate and Corvette, Steal treasure]
    rolls: [2, 5, 2, 3]
    expect: ["ours.at = spot(300, 420)", theirs.weapons = 1, rich_haul in ours.loot, "not can(move, theirs)"]

  - id: a_standoff
    text: Boarders roll 3 plus three weapons, and the defenders 4 plus two. It is 6 all, and nothing happens.
    given: [do stage_a_duel, "set ours.at to spot(300, 410)"]
    do: [do board with ours]
    rolls: [3, 4]
    expect: [ours.weapons = 3, theirs.weapons = 2]

  - id: arriving
    text: >-
      A Frigate that touches an untamed world enters orbit and scans it at once. Loading must wait for its next turn, but
      it is already safe from fire.
    given: [do stage_a_duel, "set wild.at to spot(300, 330)", "set theirs.at to spot(300, 250)"]
    do: [do orbit with ours, do fire with theirs for opponent]
    expect: [ours.scanned, "not can(load, ours)", not theirs.fired]

  - id: payday
    text: A ship unloads a Rich Haul and a Small Haul at its home, and 4 Credits go into its owner's Coffers.
    given:
      - do stage_a_duel
      - do moor with ours and you.home
      - move rich_haul from box to ours.loot
      - move small_haul from box to ours.loot
    do: [do unload with ours]
    picks: [land with Frigate and Rich Haul, land with Frigate and Small Haul]
    expect: [you.coffers = 4, score(you) = 16]

  - id: a_new_ship
    text: >-
      With 11 Credits, Red lays a Corvette's hull for 8 and pays 3 for one crew draw. Two weapons and the crew are still to
      come, so it will be complete in three more turns.
    given: [do stage_a_duel, set you.coffers to 11, move all from you.shipyard to box, move corvette from box to you.shipyard]
    do: [do lay_hull, let hull be last(you.fleet)]
    picks: [order crew with Corvette]
    expect: [you.coffers = 0, hull.weapons_due = 2, hull.crew_due = 1, "not can(build, hull)"]

  - id: half_built
    text: >-
      An Engineer can repair a damaged Frigate in open space. Had the Frigate left home unfinished, the repair would have
      to wait.
    given: [do stage_a_duel, move engineer from box to ours.aboard, set ours.weapons to 1]
    do: ["let finished_can be can(repair, ours)", set ours.weapons_due to 1]
    expect: [finished_can, "not can(repair, ours)"]

  - id: the_last_haul
    text: >-
      Red delivers the last treasure, a Fair Haul, and the game ends. A Frigate and 2 Credits score 14, against Blue's
      Corvette and 5 Credits for 13.
    given:
      - do stage_a_duel
      - each: world in chart
        do: [move all from world.cache to box]
      - do moor with ours and you.home
      - move fair_haul from box to ours.loot
      - set opponent.coffers to 5
    do: [do unload with ours]
    expect: [score(you) = 14, score(opponent) = 13, you.won]

  - id: a_rematch
    text: Red won the last game, and so has 35 Credits to spend on the next fleet.
    given: [set you.champion to true]
    expect: [you.budget = 35, opponent.budget = 30]
