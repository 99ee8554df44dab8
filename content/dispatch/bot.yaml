# How well a Runner is doing, as the rollout bot and `pnp check` judge it.
bot_aim: progress + supplies - wounds - 4 * you.turns_to_skip - rivals_progress

formulas:
  # An undiscovered room seems nearer the more tiles are laid, and beside an open door.
  way_to:
    with: {p: player, goal: rooms}
    is: >-
      if goal in ship then route(p.room, goal, ship)
      else 4 + count(room_deck) + (if any(open_doors(p.room)) then 0 else 1)
  progress: >-
    if you.has_data then 200 - 10 * way_to(you, airlock)
    else if game.power then 110 - (if has_access then 4 else 1) * way_to(you, angel) + (if has_access then 30 else 0)
    else if isotopes in you.hand then 60 - 3 * way_to(you, reactor_core)
    else 2 * count(ship)
  supplies: >-
    (if has_access then 12 else 0) + count(you.hand) + 3 * count(your_items) + 25 * count(you.reserve)
    - (if you.room.burning or you.room.grave then 1 else 0)
  wounds: if you.bleeding then 20 + 8 * way_to(you, medical) else 0
  rivals_progress: >-
    sum(
    (if p.has_data then 60 - 6 * way_to(p, airlock) else 0) - 3 * p.turns_to_skip
    + (if any(c in p.hand where c.type = systems_access) then 3 else 0)
    for p in opponents)
