# How a computer player judges the crew's position: by the work that is still to do. None of this is a rule.
bot_aim: >-
  0 - 4 * danger * danger - exploring - searching_left - manhunt_left
  + 15 * count(you.worn)
  - sum(120 + errand(s) for s in sabotaged where s.tool != none)
  - sum(call_out(c) for c in troubles - sabotaged)

formulas:
  trip:
    with: {a: rooms, b: rooms}
    is: if b.face_down then 4 else min(abs(a.at.x - b.at.x), 1) + min(abs(a.at.y - b.at.y), 1) + (steps(a, b) + 1) / 2
  call_out:
    with: {c: misfortunes}
    is: >-
      if c.fixer != none then 5 * trip(c.fixer.holder.room, c.room)
      else 2 * trip(you.room, site(c))
  exploring: if any(c in sabotaged + damage where c.room.face_down) then 20 * count(r in ship where r.face_down) else 0
  searching_left: >-
    if any(s in sabotaged where count(c in discovery_pile where c = s.tool) = 2) or players = 5 and game.manhunt = hiding
    then 20 * count(discovery_pile) else 0
  errand:
    with: {s: sabotages}
    is: >-
      if s.tool in s.fixer.holder.pack then 8 * trip(s.fixer.holder.room, s.room)
      else min([170] + (delivery(c, s.fixer.holder) for c in discoveries where c = s.tool))
  delivery:
    with: {c: discoveries, p: player}
    is: >-
      if c.holder != none then 70 + 8 * trip(c.holder.room, p.room)
      else if c.carrier != none then 115 + 8 * trip(you.room, c.carrier) else 170
  manhunt_left: >-
    if players = 4 or game.manhunt = locked_up then 0
    else if game.manhunt = handcuffed then 100 + 10 * trip(sky_marshal.holder.room, security_station)
    else if game.manhunt = held then 220 + 10 * trip(sky_marshal.holder.room, saboteur.holder.room) else 320
