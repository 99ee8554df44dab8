tables:
  search_result:
    name: Search roll
    with: {natural: 1..6, bonus: -4..6}
    columns: [Your roll, Result]
    rows:
      - {label: A natural 1, when: natural = 1, value: Misfortune}
      - {label: "Any other total of {search_target} or more", when: natural > 1 and natural + bonus >= search_target, value: Discovery}
      - {label: Anything else, when: otherwise, value: Nothing}

rules:
  safe_landing:
    name: Safe landing
    section: Goal
    text: You all win as soon as the last Sabotage is repaired.
    win: everyone
    when: count(sabotaged) = 0 and danger < critical_limit
  going_down:
    name: Critical Limit
    section: Goal
    text: You all lose as soon as {critical_limit} Sabotages and Misfortunes are unrepaired at once.
    ruling: >-
      The Sabotages that you start with count, and a repaired card counts no longer. So the gauge starts at 4, or at 5
      with five players, and it can fall as well as rise.
    lose: everyone
    when: danger >= critical_limit
  honours:
    name: Fame and Fortune
    section: Goal
    text: Land with the Queen in someone's company to earn Fame, and with the Saboteur locked up to earn Fortune.
    ruling: Both are honours to boast of, and neither is needed to win. The Queen is safe once she has been found.
    played_by: [fame, fortune]

  laying_the_ship:
    name: The ship
    section: Setting up
    text: >-
      Put the Security Station aside. Shuffle the other rooms and lay them face down in centred rows of 1, 3, 5, 5, 5
      and 5. Add the Security Station, face up, at one end of the fourth row.
    ruling: A ship of six rows has no middle row, so the Security Station is the sixth room of the fourth.
    played_by: setup
  mustering:
    name: The crew
    section: Setting up
    text: Pick a crew card each, to keep all game, and put its pawn in the Security Station.
    ruling: Every Sabotage needs its own crew member, so four always sail. With fewer people, some of you play two or more.
    played_by: setup
  fifth_player:
    name: Four or five
    section: Setting up
    text: >-
      With four players, the Sky Marshal is one of the Discoveries, and Capture the Saboteur stays in the box. With
      five, he is a crew card and that Sabotage is in play.
    ruling: With five players the fifth Sabotage is not optional.
    played_by: setup
  fewer_misfortunes:
    name: Misfortunes for four
    section: Setting up
    text: With five players, the Misfortunes marked with a 4 stay in the box.
    invented: true
    played_by: setup

  natural_one:
    name: A natural 1
    section: Rolling
    text: Whenever your die shows a 1, draw a Misfortune and read it aloud. A search or check with a natural 1 always fails.
    ruling: >-
      Only the die counts. With the Queen and the Shell Computator, a 1 on a search adds up to 3, but it is still a
      Misfortune and finds nothing. A 2 that a penalty lowers is no Misfortune.
    after: roll
    when: event.natural = 1
    do: [do suffer]
  checks:
    name: Checks
    section: Rolling
    text: >-
      To make a Strength, Technical or Medical check, roll the die and add your bonuses. You pass if the total reaches
      that skill's number on your crew card, so a low number is a good one.
    played_by: [check]
  misfortunes_strike:
    name: Misfortunes
    section: Rolling
    text: >-
      A Misfortune applies at once, and until it is repaired. An Injury stays with you. A Hazard stays in the room where
      you stand. A Breakdown goes beside the Sabotages, and names its own room.
    ruling: >-
      The whole card applies at once in every phase, even to the move that you have just rolled. If the pile runs out,
      shuffle the repaired Misfortunes into a new one.
    played_by: [suffer]

  walking:
    name: Move
    section: Moving
    text: Roll the die, and move up to that many rooms in one straight line. If the room where you stop is face down, turn it up.
    ruling: >-
      You go along a row or a column, never diagonally or round a corner, and you may stay put. You may pass over
      face-down rooms, which stay face down. You must roll even if you mean to stay.
    played_by: [walk]

  searching:
    name: Search
    section: Searching
    text: You may roll to search your room. With a total of {search_target} or more, draw a Discovery and lay it there.
    ruling: A room can be searched any number of times. Once the Discovery pile is empty, a search finds nothing.
    played_by: [search]
  picking_up:
    name: Pick up
    section: Searching
    text: Whether or not you searched, you may then pick up any items in your room, wear Gear and use Supplies.
    invented: true
    ruling: An item that was left behind is never lost. Anyone who ends a move in its room may have it, without a roll or an action.
    played_by: [pick_up, sort_items]
  carrying:
    name: Full hands
    section: Searching
    text: If you now carry more than {carry_limit} items, leave the rest in your room. Worn Gear and characters do not count.
    after: sort_items
    when: count(you.pack) > carry_limit
    do:
      - repeat: count(you.pack) - carry_limit
        do: [do leave]
  worn_for_good:
    name: Worn Gear
    section: Gear
    text: Gear works only for its wearer. Once it is on, it stays on for good.
    forbid: [leave, transfer]
    when: item in you.worn
  gear_changes_hands:
    name: Passing Gear on
    section: Gear
    text: You may still transfer Gear that you are wearing, and its new owner may put it on at once.
    ruling: Gear is worn until it is transferred. It can never be dropped, or lost to a Misfortune.
    permit: transfer
    when: item in you.worn
    overrides: worn_for_good

  one_action:
    name: One action
    section: Acting
    text: You may take one action, which is to repair, transfer, subdue, handcuff or lock up.
    ruling: Handcuffing and locking up each take the action of a turn. Drawing a Misfortune is never an action.
    played_by: turn
  repairing:
    name: Repair
    section: Acting
    text: >-
      Choose a Sabotage or Misfortune whose room you are in, or an Injury of anyone there, and make the check that it
      shows. If you pass, it is repaired.
    ruling: You may treat your own Injuries. A failed repair costs nothing but the action.
    played_by: [repair]
  right_hands:
    name: The right hands
    section: Acting
    text: If the card names a crew member, nobody else can repair it.
    forbid: repair
    when: trouble.fixer != none and trouble.fixer != you.role
  right_tool:
    name: The right Tool
    section: Acting
    text: If it names a Tool, you must be carrying that Tool.
    forbid: repair
    when: trouble.tool != none and trouble.tool not in you.pack
  spent_tools:
    name: Spent Tools
    section: Acting
    text: A successful repair uses its Tool up.
    invented: true
    played_by: [put_right]
  transferring:
    name: Transfer
    section: Acting
    text: Give one item to another player in your room, without a roll. They may wear or use items at once, and then keep to their limit.
    ruling: Both of you must be in the same room. Characters are not items, and cannot be given away.
    played_by: [transfer]

  characters_join:
    name: Characters
    section: Characters
    text: A character that you discover joins your company, and goes wherever you go.
    ruling: Whoever finds the Sky Marshal acts for him, spending their own action and adding their own bonuses, but using his skill numbers.
    after: discover
    when: found.type = character
    do:
      - move found to you.company
      - if: found = saboteur
        then: [set game.manhunt to cornered]
  subduing:
    name: Subdue
    section: The Saboteur
    text: On the turn that you find the Saboteur, you may hold him by passing a Strength check. If he is not held or handcuffed when that turn ends, he escapes.
    ruling: He escapes just the same if you do not try. Whenever he escapes, shuffle him into the Discovery pile.
    after: end_of_turn
    when: game.manhunt = cornered
    do: [do escape]
  holding_on:
    name: Hold on
    section: The Saboteur
    text: While you hold him, start each of your turns with a Strength check, unless the Sky Marshal is in your room. If you fail, he escapes.
    ruling: This check is free. It comes before your move, so the Queen does not help with it.
    after: start_of_turn
    when: game.manhunt = held and saboteur in you.company and sky_marshal.holder not in shipmates
    do:
      - do check with strength and you.role
      - if: game.manhunt = held and not you.passed
        then: [do escape]
  handcuffing:
    name: Handcuff
    section: The Saboteur
    text: In the Saboteur's room, the Sky Marshal may make a Strength check to handcuff him. From then on he goes with the Sky Marshal, and cannot escape.
    ruling: The Sky Marshal always has his handcuffs. If he finds the Saboteur himself, he may use them without subduing him first.
    played_by: [handcuff]
  locking_up:
    name: Lock up
    section: The Saboteur
    text: In the Security Station, the Sky Marshal may lock up the handcuffed Saboteur with a Technical check.
    played_by: [lock_up]
  marshal_only:
    name: The arm of the law
    section: The Saboteur
    text: The ordinary crew can neither handcuff nor lock up.
    forbid: [handcuff, lock_up]
  peace_at_last:
    name: Peace at last
    section: The Saboteur
    text: Once the Saboteur is locked up, a natural 1 on a search brings no Misfortune.
    forbid: suffer
    when: game.manhunt = locked_up and you.phase = searching
