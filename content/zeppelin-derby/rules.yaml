state:
  game:
    storm_turned: flag
  player:
    position: {is: 0..60, clamp: true, told_as: "{who} is on space {value}"}
    dice: {is: 5d6, told_as: "{who}'s dice show {value}"}
    move: 0..20
    has_played: {is: flag, lasts: this turn, told_as: nothing}
    # The card that changes this turn's roll or move. There is room for only one.
    boost: {is: race, lasts: this turn, told_as: nothing}

zones:
  pile: {starts_with: race}
  hand: {per: player, played_to: played}
  played: {active: true}
  set_aside: {seen_by: nobody}

formulas:
  ship_number: if you.seat = 1 then blue_number else red_number
  mirrored: {with: {space: number}, is: middle_start + middle_end - space}
  mines: "[first_mine, if game.storm_turned then mirrored(middle_mine) else middle_mine, last_mine]"

tables:
  movement:
    over: 0..5
    columns: [Matching dice, Spaces]
    rows: {0: 0, 1: 2, 2: 3, 3: 5, 4: 7, 5: 10}
  triple_bonus:
    with: {dice: 5d6}
    rows:
      - {label: Three or more 3s, when: "[3, 3, 3] in dice", value: 3}
      - {label: Three or more 4s, when: "[4, 4, 4] in dice", value: 4}
      - {label: Three or more 5s, when: "[5, 5, 5] in dice", value: 5}
      - {label: Anything else, when: otherwise, value: 0}
  run_bonus:
    with: {dice: 5d6}
    pick: first
    rows:
      - {label: 2-3-4-5, when: "[2, 3, 4, 5] in dice", value: 4}
      - {label: 2-3-4, when: "[2, 3, 4] in dice", value: 2}
      - {label: 3-4-5, when: "[3, 4, 5] in dice", value: 2}
      - {label: Anything else, when: otherwise, value: 0}

setup:
  - shuffle pile
  - each: player
    do: [move hand_size from pile to you.hand]

turn:
  - choose: [play from you.hand, pass]
  - roll 5d6 into you.dice
  - reroll any of you.dice
  - choose: [play from you.hand, pass]
  - do finish_rolling
  - add you.move to you.position

# A card in hand is worth about a space, and a turn about three.
bot_aim: >-
  3 * (you.position - opponent.position) + 9 * (you.extra_turns - you.turns_to_skip + opponent.turns_to_skip)
  + 2 * (count(you.hand) - count(opponent.hand))

actions:
  finish_rolling: {}
  mine_attack:
    do:
      - roll 1d6 as reach
      - if: reach >= min(distance(you.position, mine) for mine in mines)
        then: [add 1 to you.turns_to_skip]

rules:
  moving:
    text: Count the dice that show your ship number, and move forward as far as the table says.
    modify: you.move
    to: movement(count(die in you.dice where die = ship_number))
  own_turn_only:
    text: You play cards only on your own turn.
    forbid: play
    when: you != game.active
  one_card_a_turn:
    text: You play at most one card a turn, before you roll or after your reroll.
    forbid: play
    when: you.has_played
  card_is_spent:
    text: A played card stays face up beside the course.
    after: play
    do: [set you.has_played to true]
  crossing_the_line:
    text: The first zeppelin to cross the finish line wins.
    win: you
    when: you.position >= finish_line

examples:
  - id: a_turn
    text: Blue rolls 1, 1, 2, 4 and 5, rerolls the last three and gets another 1. Three matches move Blue 5 spaces.
    turns: 1
    rolls: [1, 1, 2, 4, 5, 1, 3, 6]
    picks: [pass, 2 4 5, pass]
    expect: you.position = 5
  - id: mines_returned
    text: Blue, on space 6, plays Aether Mines! and Red answers with Mine Detection. Any roll reaches the mine on space 7.
    given: [set you.position to 6, move aether_mines to you.hand, move mine_detection to opponent.hand]
    do: [play aether_mines]
    picks: [Mine Detection]
    expect: [you.turns_to_skip = 1, opponent.turns_to_skip = 0]
