# A ship's spot is its bow. Its counter is a disc that lies behind that point.
formulas:
  bridge: {with: {s: ships}, is: "ahead(s, -ship_radius)"}
  guns: {with: {s: ships}, is: "ahead(s, -s.muzzle)"}
  centre: {with: {c: card}, is: if c.deck = ships then bridge(c) else c.at}
  gap: {with: {point: spot, c: card}, is: "distance(point, centre(c)) - c.radius"}
  on_table: {with: {point: spot}, is: "min(point.x, point.y) >= 0 and max(point.x, point.y) <= table_side(players)"}
  first_rod: {with: {speed: number}, is: "if speed in [short, short + short] then short else long"}
  berth:
    with: {world: worlds, course: number}
    is: ahead(spot(world.at.x, world.at.y, course), world.radius + ship_length)
  enemies_within:
    with: {point: spot, reach: number}
    is: e in game.afloat where distance(point, e) <= reach + ship_length and e.holder != you and gap(point, e) <= reach
  worlds_touching:
    with: {middle: spot}
    is: w in chart where distance(middle, w) <= w.radius + ship_radius + touch
  in_the_way:
    with: {bow: spot, end: spot, length: number}
    is: >-
      c in (o in chart + hazards where distance(bow, o) < length + o.radius)
      + (e in enemies_within(bow, length) where e.orbiting = none)
      where clearance(centre(c), bow, end) < c.radius and abs(bearing(bow, centre(c))) < 90
  screened:
    with: {gun: spot, mark: spot}
    is: any(c in chart + hazards where clearance(c, gun, mark) < c.radius - touch)
  run_to:
    with: {bow: spot, c: card, length: number}
    is: first(n in max(0, gap(bow, c))..length where n = length or gap(ahead(bow, n), c) <= 0)

  # Worlds and obstacles may go on any spot. The engine offers those of a grid.
  sites_across: table_side(players) / long + 1
  all_sites: >-
    spot(35 + long * (n mod sites_across), 35 + long * (n / sites_across))
    for n in 0..(sites_across * sites_across - 1)

  # Any angle and length may be chosen. The likely ones are offered first.
  nearest_treasure: {with: {s: ships}, is: "first(fewest(distance(s, w) for w in chart where any(w.cache)))"}
  nearest_enemy: {with: {s: ships}, is: "first(fewest(distance(s, e) for e in game.afloat - you.fleet))"}
  landmarks:
    with: {s: ships}
    is: centre(c) for c in [nearest_treasure(s), you.home, nearest_enemy(s)] where c != none and c != s.orbiting
  plain_angles: "[0, -45, 45, -90, 90]"
  any_angle: {with: {s: ships}, is: (s.swing - widest_turn)..(widest_turn - s.swing)}
  lengths: {with: {speed: number}, is: "[speed] + (n in [long, short, 0] where n < speed)"}
