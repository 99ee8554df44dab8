examples:
  - id: a_turn
    text: >-
      The Engineer rolls a 4, moves two rooms and turns up the Boiler Room. She searches, rolls a 5 and finds the Great
      Spanner, which she picks up. For her action she tries the Seized Boiler Valve. Her Strength is 3+ and she rolls
      a 3, so it is repaired and the gauge falls to 3.
    given:
      - set you.role to engineer
      - let there be card_at(spot(1, -3), ship)
      - set there.at to boiler_room.at
      - set boiler_room.at to spot(1, -3)
      - move great_spanner to discovery_pile
    turns: 1
    rolls: [4, 5, 3]
    picks: [Boiler Room, search, pick up with Great Spanner, repair with Seized Boiler Valve]
    expect: [seized_boiler_valve not in sabotaged, danger = 3, not boiler_room.face_down, count(you.pack) = 0]

  - id: natural_one
    text: >-
      You wear the Shell Computator and have the Queen with you, so your search has +2. You roll a 1. Although that adds
      up to 3, you find nothing and draw a Misfortune.
    given: [move shell_computator to you.worn, move queen to you.company, set you.phase to searching]
    do: [do search]
    rolls: [1]
    expect: [you.search = 2, danger = 5, count(you.room.floor) = 0]

  - id: lifting_the_beam
    text: >-
      The Surgeon is Pinned by a Beam, and her own Strength is a feeble 5+. The Engineer joins her and rolls a 3, which
      is enough for a Strength of 3+. The beam is lifted.
    given: [set you.role to engineer, move pinned_by_a_beam to opponent.injuries]
    do: [do repair with pinned_by_a_beam]
    rolls: [3]
    expect: [pinned_by_a_beam in repaired, danger = 4]

  - id: full_hands
    text: >-
      You carry three Tools and pick up the Piston Bones. You put them on at once, so you need leave nothing behind.
    given:
      - move [antidote, silk_patch, great_spanner] to you.pack
      - move piston_bones to you.room.floor
    do: [do pick_up with piston_bones, do sort_items]
    picks: [wear with Piston Bones]
    expect: [count(you.pack) = 3, piston_bones in you.worn, count(you.room.floor) = 0]

  - id: passing_gear_on
    text: You hand the Medtech Visor that you are wearing to a player in your room, who puts it straight on.
    given: [move medtech_visor to you.worn]
    do: [do transfer with opponent and medtech_visor]
    picks: [wear with Medtech Visor]
    expect: [medtech_visor in opponent.worn, count(you.worn) = 0]

  - id: slipping_away
    text: You are holding the Saboteur when another player rolls a 1 to move. They draw a Misfortune, and he escapes.
    given: [move saboteur to opponent.company, set game.manhunt to held]
    do: [roll 1d6 for movement as r]
    rolls: [1]
    expect: [saboteur in discovery_pile, game.manhunt = hiding, danger = 5]

  - id: the_arrest
    text: >-
      In a game of five, a shipmate holds the Saboteur in the Security Station. The Sky Marshal rolls a 4 to handcuff
      him, and on a later turn a 3 to lock him up. That repairs Capture the Saboteur.
    players: 5
    given: [move sky_marshal to you.company, move saboteur to opponent.company, set game.manhunt to held]
    do: [do handcuff, do lock_up]
    rolls: [4, 3]
    expect: [saboteur in cell, fortune, count(sabotaged) = 4]

  - id: peace_at_last
    text: With the Saboteur locked up, you roll a 1 on a search. You find nothing, but you draw no Misfortune.
    given: [move saboteur to cell, set game.manhunt to locked_up, set you.phase to searching]
    do: [do search]
    rolls: [1]
    expect: [danger = 4, count(you.room.floor) = 0]

  - id: concussed
    text: With a Concussion you cannot search, although everyone else still can.
    given: [move concussion to you.injuries]
    expect: [not can(search)]

  - id: a_famous_landing
    text: The Queen is with you when the Surgeon cures the Poisoned Water, the last Sabotage. You all win, with Fame.
    given:
      - move all from sabotaged to box
      - move poisoned_water to sabotaged
      - move queen to opponent.company
      - move antidote to you.pack
      - set you.role to surgeon
      - set you.room to cistern
    do: [do repair]
    rolls: [4]
    expect: [every(p.won for p in everyone), fame, not fortune]

  - id: five_aboard
    text: With five players the Sky Marshal is one of the crew, and the gauge starts at 5.
    players: 5
    expect: [any(p in everyone where p.role = sky_marshal), sky_marshal not in discovery_pile, danger = 5]
