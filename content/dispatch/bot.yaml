# How well a Runner is doing, as the bots and `pnp check` judge it.
bot_aim: 3 * count(ship) + progress + daring + supplies + research - wounds - 4 * you.turns_to_skip - rivals_progress

formulas:
  # An undiscovered room seems nearer the more tiles are laid, and beside an open door.
  way_to:
    with: {p: player, goal: rooms}
    is: >-
      if goal in ship then route(p.room, goal, ship)
      else 4 + count(room_deck) + (if any(open_doors(p.room)) then 0 else 1)
  progress: >-
    if you.has_data then 320 - 12 * way_to(you, airlock)
    else if game.main_power = restored then 160 - (if has_access then 6 else 2) * way_to(you, angel) + (if has_access then 30 else 0)
    else if isotopes in you.hand then 90 - 5 * way_to(you, reactor_core)
    else 0
  # Without this, a bot that looks one turn ahead paces the corridors rather than risk a Hazard.
  daring: if you.took_a_card and not you.has_data and not (you.bleeding and medical in ship) then 16 else 0
  supplies: >-
    (if has_access then 12 else 0) + 2 * count(you.hand) + 3 * count(your_items) + 15 * count(you.reserve)
    - (if you.room.burning or you.room.grave > 0 then 3 else 0)
  research: >-
    if relic not in you.hand then 0
    else if game.relic_room != none then 45 - 2 * route(game.relic_room, airlock, ship)
    else if relic.analysed then 35
    else if structural_analysis in you.hand then 25 - 3 * way_to(you, science_lab)
    else 4
  wounds: if you.bleeding then 5 + 9 * min(way_to(you, medical), 5) else 0
  rivals_progress: >-
    sum(
    (if p.has_data then 60 - 6 * way_to(p, airlock) else 0) - 3 * p.turns_to_skip
    + (if any(c in p.hand where c.type = systems_access) then 3 else 0)
    for p in opponents)
