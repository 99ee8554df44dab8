state:
  game:
    manhunt: {is: [hiding, cornered, held, handcuffed, locked_up], told_as: "the Saboteur is {value}"}
  player:
    role: {is: card, told_as: "{who} is the {value}"}
    room: {is: rooms, told_as: "{who} is in the {value}"}
    phase: {is: [upkeep, moving, searching, acting], lasts: this turn, told_as: nothing}
    rolling_for: {is: [movement, search, strength, technical, medical], told_as: nothing}
    # What cards add to the roll being made, and take off it.
    bonus: {is: -4..6, start: 0, clamp: true}
    reach: {is: 0..9, clamp: true, told_as: nothing}
    passed: {is: flag, told_as: nothing}
  misfortunes:
    room: {is: rooms, told_as: "{who} is in the {value}"}
    victim: {is: player, told_as: "{who} befalls {value}"}

zones:
  roster: {starts_with: crew}
  ship: {starts_with: rooms, active: true, seen_by: everyone}
  sabotaged: {starts_with: sabotages}
  discovery_pile: {starts_with: discoveries, when_empty: nothing}
  misfortune_pile:
    starts_with: misfortunes
    when_empty: [move all from repaired to misfortune_pile, shuffle misfortune_pile]
  # Every unrepaired Misfortune, wherever it lies on the table.
  damage: {active: true}
  repaired: {}
  box: {}
  cell: {}
  floor: {per: rooms}
  pack: {per: player, played_to: box}
  worn: {per: player, active: true}
  # Your own crew card, and the characters who travel with you.
  company: {per: player, active: true}

formulas:
  danger: count(sabotaged) + count(damage)
  shipmates: p in players where p.room = you.room
  in_line: {with: {a: rooms, b: rooms}, is: a.at.x = b.at.x or a.at.y = b.at.y}
  skill_number:
    with: {member: card, skill: [strength, technical, medical]}
    is: if skill = strength then member.strength else if skill = technical then member.technical else member.medical
  fame: any(p in everyone where queen in p.company)
  fortune: game.manhunt = locked_up

setup:
  - if: players = 5
    then:
      - move sky_marshal to roster
      - each: c in misfortunes where c.four_players_only
        do: [move c to box]
    else: [move capture_the_saboteur to box]
  - move security_station to box
  - shuffle ship
  - each: place in grid([1, 3, 5, 5, 5, 5])
    do:
      - let tile be first(r in ship where r.at = none)
      - set tile.at to place
      - set tile.face_down to true
  - move security_station to ship
  - set security_station.at to spot(3, -3)
  - shuffle discovery_pile
  - shuffle misfortune_pile
  - each: player
    do:
      - pick member from roster
      - move member to you.company
      - set you.role to member
      - set you.room to security_station

turn:
  - set you.phase to moving
  - set you.rolling_for to movement
  - roll 1d6 plus you.bonus for movement as r
  - set you.reach to r
  - do walk
  - set you.phase to searching
  - choose: [search, pass]
  - each: item in you.room.floor
    do:
      - choose: [pick_up with item, pass]
  - do sort_items
  - set you.phase to acting
  - choose: [repair, transfer, subdue, handcuff, lock_up, pass]

actions:
  walk:
    told_as: nothing
    do:
      - let farthest be you.reach
      - pick destination from ship where steps(you.room, destination) <= farthest and in_line(you.room, destination)
      - set you.room to destination
      - if: destination.face_down
        then: [set destination.face_down to false, do explore with destination]
  explore: {with: {place: rooms}, told_as: nothing}
  look_around:
    do:
      - each: r in ship where steps(r, you.room) = 1
        do: [set r.face_down to false]
  search:
    do:
      - set you.rolling_for to search
      - roll 1d6 plus you.bonus for search as r
      - if: search_result(r.natural, r - r.natural) = discovery
        then: [move 1 from discovery_pile to you.room.floor as found, do discover with found]
  discover: {with: {found: discoveries}, told_as: nothing}
  pick_up:
    with: {item: you.room.floor}
    do: [move item to you.pack]
  sort_items:
    told_as: nothing
    do:
      - repeat: forever
        do:
          - choose: [wear, use, Carry on: [stop]]
  wear:
    with: {item: c in you.pack where c.type = gear}
    do: [move item to you.worn]
  use:
    told_as: nothing
    with: {item: c in you.pack where c.type = supply}
    when: can(play, item)
    do: [play item]
  leave:
    with: {item: you.pack + you.worn}
    do: [move item to you.room.floor]
  check:
    with: {skill: [strength, technical, medical], member: card}
    do:
      - set you.rolling_for to skill
      - roll 1d6 plus you.bonus for check as r
      - set you.passed to r.natural > 1 and r >= skill_number(member, skill)
  suffer:
    told_as: nothing
    do:
      - move 1 from misfortune_pile to damage as drawn
      - if: drawn.type = injury
        then: [set drawn.victim to you]
      - if: drawn.type = hazard
        then: [set drawn.room to you.room]
      - play drawn
  repair:
    with:
      trouble: c in sabotaged + damage where c.room = you.room or c.victim.room = you.room
    do:
      - do check with trouble.skill and you.role
      - if: you.passed
        then:
          - if: trouble in sabotaged
            then: [move trouble.tool from you.pack to box, move trouble to box]
            else: [move trouble to repaired]
  transfer:
    with:
      friend: p in opponents where p.room = you.room
      item: you.pack + you.worn
    do: [move item to friend.pack, do sort_items for friend]
  subdue:
    when: game.manhunt = cornered
    do:
      - do check with strength and you.role
      - if: you.passed
        then: [set game.manhunt to held]
  handcuff:
    when: game.manhunt in [cornered, held] and saboteur.holder.room = you.room
    do:
      - do check with strength and sky_marshal
      - if: you.passed
        then: [move saboteur to you.company, set game.manhunt to handcuffed]
  lock_up:
    when: game.manhunt = handcuffed and you.room = security_station
    do:
      - do check with technical and sky_marshal
      - if: you.passed
        then: [move saboteur to cell, set game.manhunt to locked_up, move capture_the_saboteur to box]
  escape:
    do: [set game.manhunt to hiding, move saboteur to discovery_pile, shuffle discovery_pile]
