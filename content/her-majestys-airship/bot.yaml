# How a computer player judges the crew's position: the work that is still to do. None of this is a rule.
bot_aim: >-
  0 - 40 * danger - exploring - searching_left - manhunt_left
  - sum(90 + errand(s) for s in sabotaged where s.tool != none)
  - sum(3 * min(trip(p.room, c.room) for p in everyone) for c in damage)

formulas:
  # About 2 for each turn of walking.
  trip:
    with: {a: rooms, b: rooms}
    is: if b.face_down then 5 else min(abs(a.at.x - b.at.x), 1) + min(abs(a.at.y - b.at.y), 1) + (steps(a, b) + 1) / 2
  exploring: if any(c in sabotaged + damage where c.room.face_down) then 14 * count(r in ship where r.face_down) else 0
  searching_left: >-
    if any(s in sabotaged where count(c in discovery_pile where c = s.tool) = 2) or players = 5 and game.manhunt = hiding
    then 16 * count(discovery_pile) else 0 - 12 * sum(count(p.worn) for p in everyone)
  errand:
    with: {s: sabotages}
    is: >-
      if s.tool in s.fixer.holder.pack then 5 * trip(s.fixer.holder.room, s.room)
      else min([110] + (delivery(c, s.fixer.holder) for c in discoveries where c = s.tool))
  delivery:
    with: {c: discoveries, p: player}
    is: >-
      if c.holder != none then 45 + 5 * trip(c.holder.room, p.room)
      else if c.carrier != none then 65 + 5 * trip(p.room, c.carrier) else 110
  manhunt_left: >-
    if players = 4 or game.manhunt = locked_up then 0
    else if game.manhunt = handcuffed then 60 + 6 * trip(sky_marshal.holder.room, security_station)
    else if game.manhunt = held then 160 + 6 * trip(sky_marshal.holder.room, saboteur.holder.room) else 230
