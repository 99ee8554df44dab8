state:
  game:
    manhunt: {is: [hiding, cornered, held, handcuffed, locked_up], told_as: "the Saboteur is {value}"}
  player:
    role: {is: card, told_as: "{who} is the {value}"}
    room: {is: rooms, told_as: "{who} is in the {value}"}
    phase: {is: [upkeep, moving, searching, acting], lasts: this turn, told_as: nothing}
    # What cards add to each kind of roll, and take off it.
    movement: {is: number, called: [to movement rolls]}
    search: {is: number, called: [to search rolls]}
    strength: {is: number, called: [to Strength rolls]}
    technical: {is: number, called: [to Technical rolls]}
    medical: {is: number, called: [to Medical rolls]}
    inspiration: {is: number, called: [to action rolls]}
    reach: {is: 0..9, clamp: true, called: [move, rooms], told_as: nothing}
    passed: {is: flag, told_as: nothing}

zones:
  roster: {starts_with: crew}
  ship: {starts_with: rooms, active: true, seen_by: everyone}
  sabotaged: {starts_with: sabotages}
  discovery_pile: {starts_with: discoveries, when_empty: nothing}
  misfortune_pile:
    starts_with: misfortunes
    when_empty: [move all from repaired to misfortune_pile, shuffle misfortune_pile]
  # Unrepaired Misfortunes: Breakdowns, Hazards and Injuries.
  damage: {active: true}
  perils: {per: rooms, active: true}
  injuries: {per: player, active: true}
  repaired: {}
  box: {}
  cell: {}
  floor: {per: rooms}
  pack: {per: player, played_to: box}
  worn: {per: player, active: true}
  # Your own crew card, and the characters who travel with you.
  company: {per: player, active: true}

formulas:
  troubles: sabotaged + damage + (c in misfortunes where c.holder != none or c.carrier != none)
  danger: count(troubles)
  site: {with: {c: card}, is: if c.type = hazard then c.carrier else if c.type = injury then c.holder.room else c.room}
  troubles_here: c in troubles where site(c) = you.room
  shipmates: p in players where p.room = you.room
  in_line: {with: {a: rooms, b: rooms}, is: a.at.x = b.at.x or a.at.y = b.at.y}
  skill_number:
    with: {member: card, skill: [strength, technical, medical]}
    is: if skill = strength then member.strength else if skill = technical then member.technical else member.medical
  skill_bonus:
    with: {skill: [strength, technical, medical]}
    is: >-
      (if skill = strength then you.strength else if skill = technical then you.technical else you.medical)
      + (if you.phase = acting then you.inspiration else 0)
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
  - Shuffle the discovery pile and the misfortune pile.
  - each: player
    do:
      - pick member from roster
      - move member to you.company
      - set you.role to member
      - set you.room to security_station

turn:
  - set you.phase to moving
  - roll 1d6 plus you.movement for movement as r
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
    says: [move]
    told_as: nothing
    do:
      - let farthest be you.reach
      - pick destination from ship where steps(you.room, destination) <= farthest and in_line(you.room, destination)
      - set you.room to destination
      - if: destination.face_down
        then: [set destination.face_down to false, do explore with destination]
  explore: {with: {place: rooms}, told_as: nothing}
  look_around:
    says: [turn up every room next to yours]
    do:
      - each: r in ship where steps(r, you.room) = 1
        do: [set r.face_down to false]
  search:
    do:
      - roll 1d6 plus you.search for search as r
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
    do: [play item]
  leave:
    with: {item: you.pack + you.worn}
    says: ["drop {item}"]
    do: [move item to you.room.floor]
  check:
    with: {skill: [strength, technical, medical], member: card}
    do:
      - roll 1d6 plus skill_bonus(skill) for check as r
      - set you.passed to r.natural > 1 and r >= skill_number(member, skill)
  suffer:
    told_as: nothing
    do:
      - move 1 from misfortune_pile to damage as drawn
      - if: drawn.type = injury
        then: [move drawn to you.injuries]
      - if: drawn.type = hazard
        then: [move drawn to you.room.perils]
      - play drawn
  repair:
    with: {trouble: troubles_here}
    says: ["repair {trouble} in the usual way"]
    do:
      - do check with trouble.skill and you.role
      - if: you.passed
        then: [do put_right with trouble]
  put_right:
    with: {trouble: troubles_here}
    says: ["repair {trouble} in your room, without a roll"]
    do:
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
