precedence: [cannot-beats-can]

rules:
  # Winning
  last_fleet:
    section: Winning
    name: Last fleet
    text: If you are the only player left, you win at once.
    ruling: The survivor wins, however rich the fallen were.
    win: you
    when: not any(opponents)
    overrides: no_ships
  no_ships:
    section: Winning
    name: Out of the game
    text: When your last ship is destroyed, you are out.
    invented: true
    lose: you
    when: not any(you.fleet)
  final_count:
    section: Winning
    name: The final count
    text: When no treasure is left on any world or ship, the highest score wins. Players who tie share the win.
    ruling: Treasure aboard a ship can still be stolen, so it counts as left.
    when: picked_clean or out_of_time
    winner: [most score(you)]
    still_tied: share
  time_limit:
    section: Winning
    name: The last round
    text: The final count also comes when round {last_round} ends.
    ruling: Without a last round, a leader could hide in orbit for ever.
    invented: true
    played_by: out_of_time
  scoring:
    section: Winning
    name: Score
    text: Add the Credits in your Coffers to the cost of your ships.
    ruling: Damage does not lower a ship's worth. Crew and undelivered treasure score nothing.
    played_by: score
  scoring_parts:
    section: Winning
    name: Parts
    text: Add the cost of the face-up equipment on your ships and at your home. Take off 1 for each weapon not yet built.
    invented: true
    played_by: [score, worth]
  campaign:
    section: Campaign
    name: The champion's purse
    text: The winner of the last game starts the next with {champions_purse} more Credits.
    ruling: Nothing else carries over. All Coffers go back to the Bank.
    modify: you.budget
    add: champions_purse
    when: you.champion

  # Setting up
  supplies:
    section: Setting up
    name: Choose a colour
    text: Take its counters, its home marker and a player aid, and one of each plate, crew card and piece of equipment as your supply.
    invented: true
    played_by: take_supplies
  mustering:
    section: Setting up
    name: Muster the crew
    text: Shuffle your crew, roll a die, and draw as many as the table shows. They cost nothing.
    played_by: [muster, starting_crew]
  outfitting:
    section: Setting up
    name: Buy a fleet
    text: >-
      Take {starting_credits} Credits and buy ships, and equipment to put aboard them, until you can buy nothing more.
      The change goes in your Coffers.
    ruling: Ships and equipment are bought together, once, after you have seen your crew.
    played_by: [outfit, buy_ship, buy_equipment]
  the_table:
    section: Setting up
    name: Mark out the table
    text: Mark out a square of the size for your number of players.
    ruling: Five players use the largest square. The length of a side decides, not the area.
    played_by: table_side
  rolling_for_order:
    section: Setting up
    name: Roll for order
    text: Everyone rolls a die. Players who tie roll again to settle their places.
    played_by: roll_for_order
  charting:
    section: Setting up
    name: Place the worlds
    text: >-
      Shuffle the worlds. From the highest roller down, take turns to place one until you have placed {worlds_each} each. A new
      world must be at least two L rods from every other and at most four from one of them, centre to centre.
    ruling: One of the worlds for each player becomes a home, and the rest are untamed.
    played_by: chart_the_reach
  obstructing:
    section: Setting up
    name: Place obstacles
    text: In the same order, each player places up to {most_obstacles} obstacles.
    played_by: place_obstacle
  obstacle_spacing:
    section: Setting up
    name: Room to pass
    text: Keep each at least L from all else, centre to centre.
    invented: true
    played_by: place_obstacle
  homes:
    section: Setting up
    name: Hand out homes
    text: The lowest roller chooses a home for the player on their left, and so on clockwise until everyone has one.
    played_by: assign_homes
  staking:
    section: Setting up
    name: Hide the treasure
    text: >-
      Each player stakes two hauls of each size, and may swap any of them for unbought equipment of equal cost. Mix all
      the stakes face down and deal {treasure_a_world} onto each untamed world.
    ruling: Your six tokens are worth 12 Credits together, not each.
    played_by: stake_treasure
  deploying:
    section: Setting up
    name: Deploy
    text: Put your ships in orbit at your home. Put each of your crew aboard a ship with room, or leave them at home.
    played_by: deploy

  # The turn
  turn_order:
    section: Your turn
    name: Order of play
    text: The highest roller starts, and play goes clockwise.
    played_by: turn
  oldest_first:
    section: Your turn
    name: Oldest first
    text: On your turn your ships act one by one, in the order in which you bought them.
    invented: true
    played_by: turn
  one_action:
    section: Your turn
    name: One action
    text: Each ship takes one action a turn, or none.
    ruling: Loading, unloading and departing are actions. Ramming and boarding are part of a move.
    forbid: [move, fire, orbit, scan, load, unload, depart, repair, build]
    when: ship.acted
  no_stacking:
    section: Your turn
    name: Bonuses do not stack
    text: Of several bonuses to the same thing, a ship uses only the best.
    played_by: [move_bonus, range_bonus, firing_bonus, boarding_bonus, damage_bonus]

  # Moving
  moving:
    section: Moving
    name: Move
    text: >-
      Turn the ship about its bow, lay a rod straight ahead, and bring the bow forward along it as far as you like. With
      a second rod, you may turn again where the first one ends. A ship may turn on the spot, but never backs up.
    played_by: [move, fly, advance]
  long_rod_first:
    section: Moving
    name: Two rods
    text: When a move has rods of both sizes, lay the L first.
    invented: true
    played_by: first_rod
  turning:
    section: Moving
    name: Turning
    text: The turns of one move add up to {widest_turn}° at most.
    ruling: You may turn at the start, between the two rods, or a little at each.
    forbid: steer
    when: ship.swing + abs(angle) > widest_turn
  faster:
    section: Moving
    name: Move bonus
    text: Add a ship's move bonus to the move on its plate.
    modify: it.speed
    add: it.move_bonus
  top_speed:
    section: Moving
    name: Top speed
    text: No move is longer than L+L.
    ruling: The limit is for one move. A ship that moves twice may go that far each time.
    modify: it.speed
    at_most: long + long
  stopping:
    section: Moving
    name: In the way
    text: A move ends where the bow meets a world, an obstacle or an enemy ship.
    ruling: Only the path of the bow matters, so counters may overlap. Your own ships and ships in orbit never block it.
    invented: true
    played_by: [advance, in_the_way]
  table_edge:
    section: Moving
    name: The edge
    text: A rod that would carry the bow off the table cannot be used.
    invented: true
    forbid: advance
    when: not on_table(ahead(ship, length))

  # Fighting
  firing:
    section: Firing
    name: Fire
    text: >-
      Choose an enemy ship with any part in range, in any direction. Roll a die for each of your weapons, and add
      your firing bonus to each. Every {hits_on} or more is a hit, which removes one weapon plus your damage bonus.
    invented: true
    played_by: [fire, damage]
  shots_from_the_bow:
    section: Firing
    name: Range
    text: Range is measured from the bow.
    ruling: Never measure from your own bridge, wherever the weapons are drawn.
    modify: it.muzzle
    to: 0
  farther:
    section: Firing
    name: Range bonus
    text: Add a ship's range bonus to the range on its plate.
    invented: true
    modify: it.range
    add: it.range_bonus
  line_of_fire:
    section: Firing
    name: Line of fire
    text: You cannot fire if the line to the target's bridge crosses a world or an obstacle.
    forbid: fire
    when: screened(guns(ship), bridge(target))
  ramming:
    section: Ramming and boarding
    name: Ram
    text: >-
      When your bow runs into an enemy ship, roll a damage check for each of the two. On {dents_on} or more, that ship
      loses a weapon.
    played_by: [ram, damage_check]
  held_fast:
    section: Ramming and boarding
    name: Held fast
    text: A rammed ship cannot move until the rammer has left it.
    forbid: move
    when: ship.held_by != none and gap(ship.held_by.at, ship) <= touch
  breaking_free:
    section: Ramming and boarding
    name: Breaking free
    text: The hold ends anyway after the rammed ship's next turn.
    ruling: To ram again, the rammer needs a new run-up.
    invented: true
    played_by: held_by
  boarding_party:
    section: Ramming and boarding
    name: Board
    text: >-
      After a move or a ram you may board an enemy less than half an S away, edge to edge. Each side rolls a die and adds
      its weapons and its boarding bonus. The higher total wins, and on a tie nothing happens.
    ruling: The defender can win, and then takes the spoils.
    played_by: board
  spoils:
    section: Ramming and boarding
    name: Spoils
    text: >-
      The winner removes one of the loser's weapons or, given room, steals one thing: a crew card, a piece of equipment
      or a treasure drawn blind.
    played_by: plunder
  derelicts_limp:
    section: Damage
    name: Limping
    text: A ship with no weapons is derelict, and moves S at most.
    invented: true
    modify: it.speed
    at_most: short
    when: derelict(it)
  derelicts_are_harmless:
    section: Damage
    name: Harmless
    text: A derelict cannot fire, ram or board.
    invented: true
    forbid: [fire, ram, board]
    when: derelict(ship)
  destruction:
    section: Damage
    name: Destroyed
    text: A derelict that would lose a weapon is destroyed. It leaves the game with everything aboard.
    ruling: One volley can strip a ship and then destroy it.
    invented: true
    instead_of: damage
    when: derelict(ship)
    do:
      - set game.afloat to game.afloat - [ship]
      - set ship.at to none
      - move all from ship.aboard to box
      - move all from ship.loot to box
      - move ship to box
  repairing:
    section: Damage
    name: Repair
    text: A repair restores one weapon, free of charge.
    played_by: repair
  repairs_at_home:
    section: Damage
    name: Dry dock
    text: A ship can repair only in orbit at its own home.
    forbid: repair
    when: not docked(ship)

  # Worlds
  entering_orbit:
    section: Worlds
    name: Orbit
    text: A ship with any part touching a world may enter orbit. Put its counter on that world.
    played_by: [orbit, moor]
  scanning:
    section: Worlds
    name: Scan
    text: A ship in orbit looks in secret at all the treasure there, unless it has seen it all on this visit.
    played_by: scan
  arrival_scan:
    section: Worlds
    name: Scan on arrival
    text: A ship may scan as it enters orbit.
    ruling: This scan is free, although the ship has had its action.
    permit: scan
    when: ship.arriving
    overrides: one_action
  loading:
    section: Worlds
    name: Load
    text: Take any crew and tokens from the world that the ship orbits. Treasure stays face down.
    ruling: Equipment found as treasure does nothing until it has been delivered to a home.
    played_by: [load, take]
  scan_first:
    section: Worlds
    name: No blind grabs
    text: A ship cannot take treasure until it has scanned on this visit, and again if another ship has left more.
    forbid: take
    when: not ship.scanned and item in ship.orbiting.cache
  cargo_space:
    section: Worlds
    name: Cargo
    text: Each crew card and token fills one cargo space, and a full ship can take nothing.
    ruling: A treasure fills one space, whatever it is worth.
    forbid: take
    when: room(ship) <= 0
  unloading:
    section: Worlds
    name: Unload
    text: Leave any crew and tokens on the world that the ship orbits.
    played_by: [unload, land]
  delivering:
    section: Worlds
    name: Deliver
    text: Treasure unloaded at a home is turned up. A haul goes to that player's Coffers, and equipment stays there.
    ruling: Unload at a rival's home, and it is the rival who gets paid.
    instead_of: land
    when: ship.orbiting.owner != none and item in ship.loot
    do:
      - if: item.deck = treasure
        then: [add item.value to ship.orbiting.owner.coffers, move item to box]
        else: [move item to ship.orbiting.stores]
  departing:
    section: Worlds
    name: Depart
    text: Set the ship anywhere round the world, stern touching it and bow pointing straight out. Then it moves.
    invented: true
    played_by: depart
  safe_in_orbit:
    section: Worlds
    name: Safe in orbit
    text: A ship in orbit cannot fire, and cannot be fired at.
    forbid: fire
    when: ship.orbiting != none or target.orbiting != none
  out_of_reach:
    section: Worlds
    name: Out of reach
    text: A ship in orbit cannot be rammed or boarded.
    invented: true
    forbid: [ram, board]
    when: ship.orbiting != none or target.orbiting != none

  # Building
  laying_a_hull:
    section: Building
    name: Lay a hull
    text: >-
      At the start of your turn you may pay for one new ship and its equipment. It goes into orbit at your home with no
      weapons, and that is its action.
    invented: true
    played_by: lay_hull
  hiring:
    section: Building
    name: Hire crew
    text: As you lay a hull, you may pay {crew_price} Credits for each crew draw, up to {most_draws} draws.
    forbid: order_crew
    when: ship.crew_due >= most_draws
  building:
    section: Building
    name: Build
    text: In orbit at your home, an unfinished ship adds one weapon or draws one of the crew that you paid for.
    ruling: >-
      The parts are the hull, each weapon and each crew draw, at one a turn. Crew who find no room wait at your home.
    played_by: build
  launching_early:
    section: Building
    name: Launching early
    text: An unfinished ship cannot depart until it has a weapon. It may come home later to be completed.
    ruling: A hull and a weapon take two turns, so no ship is ready sooner.
    forbid: depart
    when: unfinished(ship) and derelict(ship)
  no_field_repairs:
    section: Building
    name: No field repairs
    text: An unfinished ship cannot repair away from home, even with an [[Engineer]].
    forbid: repair
    when: unfinished(ship) and not docked(ship)
