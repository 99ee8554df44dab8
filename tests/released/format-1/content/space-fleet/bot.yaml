# What the bots steer by: an empty ship makes for treasure, and a laden one for home.
formulas:
  goal:
    with: {s: ships}
    is: >-
      if any(s.loot) or derelict(s) then you.home
      else if nearest_treasure(s) != none then nearest_treasure(s) else nearest_enemy(s)
  progress:
    with: {s: ships, to: card}
    is: >-
      if s.orbiting = to then 40
      else if s.orbiting != none then -min(distance(s, to), 900) / 5 - 40
      else -min(distance(s, to), 900) / 5 - abs(bearing(s, to)) / 30
  promise:
    with: {s: ships}
    is: >-
      60 * s.weapons + 25 * count(s.aboard) + 40 * min(s.cargo - count(s.aboard), 3)
      + (if any(s.loot) then 200 + 40 * count(s.loot) else 0) + progress(s, goal(s))

bot_aim: >-
  400 * score(you) + 400 * count(you.fleet) + sum(promise(s) for s in you.fleet)
  - sum(50 * s.weapons + 200 for s in game.afloat - you.fleet)
