format: 1
name: Untamed Reach
version: "1.0"
tagline: Buy a fleet, raid the wild worlds and bring the treasure home.
english: true
players: 2..6
seats: [Red, Blue, Green, Gold, Violet, Grey]
duration: 60 to 120 minutes
ages: 12+
credits:
  - Adapted from an untitled fleet game whose author could not be found. The title is this edition's.
  - The lengths of the rods, and the worth of each treasure, were invented for this edition too.
components: [5 six-sided dice, A table with room to spare for plates and snacks]

theme:
  color: "#101b33"
  accent: "#e8912d"
  font: Source Sans 3
  heading_font: Exo 2
  emblem: spaceship
  cover: art/cover.svg
icons: {bands: art/bands.svg, craters: art/craters.svg, lands: art/lands.svg, shadow: art/shadow.svg}

# Every length is in millimetres.
values:
  short: 60
  long: 100
  beam_range: 30
  ship_length: 30
  ship_radius: 15
  touch: 2
  widest_turn: 90
  starting_credits: 30
  champions_purse: 5
  crew_price: 3
  most_draws: 3
  most_obstacles: 3
  worlds_each: 3
  treasure_a_world: 3
  hits_on: 5
  dents_on: 5
  last_round: 20

terms:
  Bank: {means: The supply of Credits. It never runs out.}
  Bonus: {means: "What crew and equipment add to a ship's move, range, firing dice, boarding roll or damage. Each is 0 without them."}
  Bow: {means: The arrow tip at the front of a ship counter. Moves and shots start there.}
  Bridge: {means: The dot at the centre of a ship counter. Shots are aimed at it.}
  Coffers: {means: The Credits that you own and can spend.}
  Credit: {means: Money. One Credit buys one point of ship or equipment.}
  Derelict: {means: A ship with no weapons left.}
  Home: {means: "The world where your ships start, build, repair and deliver treasure.", not: [HP, HS]}
  Round: {means: One turn for each player.}
  Treasure: {means: "A token that has yet to be delivered to a home. It stays face down until then."}
  Unfinished: {means: A new ship that still waits for a weapon or for crew that you have paid for.}
  Untamed: {means: A world that is nobody's home.}
  World: {means: A planet or a station. The two follow the same rules.}

state:
  game:
    roll_order: {is: list of players, told_as: nothing}
    sites: {is: list of spots, told_as: nothing}
    afloat: {is: list of cards, told_as: nothing}
  player:
    coffers: {is: 0..200, told_as: "{who} has {value} Credits"}
    budget: {is: 0..50, start: starting_credits}
    champion: flag
    home: worlds
    initiative: 0..6
    tie_break: 0..6
  worlds:
    owner: {is: player, told_as: nothing}
  ships:
    weapons: 0..5
    speed: 0..400
    range: 0..400
    move_bonus: 0..long
    range_bonus: 0..long
    firing_bonus: 0..2
    boarding_bonus: 0..4
    damage_bonus: 0..1
    muzzle: 0..ship_length   # how far behind the bow its shots start
    orbiting: worlds
    scanned: {is: flag, told_as: nothing}
    held_by: {is: ships, lasts: 1 turn}
    weapons_due: 0..5
    crew_due: 0..most_draws
    # What the ship has done in this turn, and in this move.
    acted: {is: flag, lasts: this turn, told_as: nothing}
    arriving: {is: flag, told_as: nothing}
    moves: {is: 0..2, lasts: this turn, told_as: nothing}
    fired: {is: flag, lasts: this turn, told_as: nothing}
    swing: {is: 0..widest_turn, told_as: nothing}
    met: {is: card, told_as: nothing}

zones:
  box: {starts_with: [ships, crew, equipment, treasure]}
  shipyard: {per: player}
  armoury: {per: player}
  recruits: {per: player, seen_by: nobody, when_empty: nothing}
  quay: {per: player}
  fleet: {per: player, active: true}
  aboard: {per: ships, active: true}
  loot: {per: ships, seen_by: holder, called: [treasure pile]}
  uncharted: {starts_with: worlds}
  chart: {}
  spare_obstacles: {starts_with: obstacles}
  hazards: {}
  hoard: {seen_by: nobody}
  cache: {per: worlds, seen_by: nobody}
  stores: {per: worlds}

tables:
  table_side:
    name: Size of the table
    over: players
    columns: [Players, Each side in mm]
    rows: {2: 970, 3..4: 1070, 5+: 1270}
  starting_crew:
    name: Starting crew
    over: 1d6
    columns: [Roll, Crew]
    rows: {1..2: 2, 3..4: 3, 5..6: 4}

formulas:
  room: {with: {s: ships}, is: s.cargo - count(s.aboard) - count(s.loot)}
  derelict: {with: {s: ships}, is: s.weapons = 0}
  unfinished: {with: {s: ships}, is: s.weapons_due + s.crew_due > 0}
  docked: {with: {s: ships}, is: s.orbiting = you.home}
  picked_clean: not any(w in chart where any(w.cache)) and not any(s in game.afloat where any(s.loot))
  out_of_time: game.round > last_round
  worth: {with: {s: ships}, is: s.cost - s.weapons_due + sum(c.cost for c in s.aboard)}
  score:
    with: {p: player}
    is: p.coffers + sum(worth(s) for s in p.fleet) + sum(c.cost for c in p.home.stores)
