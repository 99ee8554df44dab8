# A ship's spot is its bow. Its counter is a disc that lies behind that point.
formulas:
  bridge: {with: {s: ships}, is: "ahead(s, -ship_length / 2)"}
  centre: {with: {c: card}, is: if c.deck = ships then bridge(c) else c.at}
  gap_from: {with: {point: spot, c: card}, is: "distance(point, centre(c)) - c.radius"}
  gap: {with: {s: ships, c: card}, is: "gap_from(bridge(s), c) - s.radius"}
  guns: {with: {s: ships}, is: "ahead(s, -s.muzzle)"}
  on_table: {with: {point: spot}, is: "min(point.x, point.y) >= 0 and max(point.x, point.y) <= table_side(players)"}
  first_rod: {with: {s: ships}, is: "if s.speed in [short, short + short] then short else long"}
  berth:
    with: {world: worlds, course: number}
    is: ahead(spot(world.at.x, world.at.y, course), world.radius + ship_length)
  in_the_way:
    with: {s: ships, end: spot}
    is: >-
      (c in chart + hazards where clearance(c, s, end) < c.radius and abs(bearing(s, c)) < 90)
      + (c in enemies where c.orbiting = none and clearance(bridge(c), s, end) < c.radius
      and abs(bearing(s, bridge(c))) < 90)
  run_to:
    with: {s: ships, c: card, length: number}
    is: first(n in max(0, gap_from(s.at, c))..length where n = length or gap_from(ahead(s, n), c) <= 0)

  # People may use any spot, angle and length. These are the ones that the engine offers.
  sites_across: table_side(players) / long + 1
  all_sites: >-
    spot(35 + long * (n mod sites_across), 35 + long * (n / sites_across))
    for n in 0..(sites_across * sites_across - 1)
  landmarks:
    with: {s: ships}
    is: >-
      (w in fewest(distance(s, w) for w in chart where any(w.cache)) + [you.home] where w != s.orbiting)
      + fewest(distance(s, e) for e in enemies where e.orbiting = none)
  helm_angles:
    with: {s: ships}
    is: "[0, -45, 45, -90, 90] + (bearing(s, centre(c)) for c in landmarks(s) where abs(bearing(s, centre(c))) < 90)"
  launch_courses:
    with: {s: ships}
    is: >-
      course in [0, 90, 180, 270] + ((bearing(s.orbiting, centre(c)) + 360) mod 360 for c in landmarks(s))
      where on_table(berth(s.orbiting, course))
  lengths: {with: {s: ships}, is: "[s.speed, first_rod(s), short / 2, 0]"}

  # What the bots steer by: an empty ship makes for treasure, and a laden one for home.
  goal:
    with: {s: ships}
    is: >-
      if any(s.loot) or derelict(s) then you.home
      else first(fewest(distance(s, w) for w in chart where any(w.cache)) + fewest(distance(s, e) for e in enemies))
  promise:
    with: {s: ships}
    is: >-
      40 * s.weapons + 30 * count(s.aboard) + 40 * min(room(s) + count(s.loot), 3) + 150 * count(s.loot)
      + (if s.orbiting = goal(s) then 20 else -min(distance(s, goal(s)), 1000) / 8 - abs(bearing(s, goal(s))) / 20)
      + (if docked(s) and any(s.loot) then 20 else 0)

bot_aim: >-
  200 * score(you) + sum(promise(s) for s in you.fleet)
  - sum(50 * score(p) + 60 * sum(s.weapons for s in p.fleet) for p in opponents)
