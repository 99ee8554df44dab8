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
  pile: {starts_with: race, called: [deck]}
  hand: {per: player, played_to: played}
  played: {active: true}
  set_aside: {seen_by: nobody}

formulas:
  ship_number: if you.seat = 1 then blue_number else red_number
  distance_to_your_opponent: distance(you.position, opponent.position)
  spaces_to_go: finish_line - you.position
  mirrored: {with: {space: number}, is: middle_start + middle_end - space}
  mines: "[first_mine, if game.storm_turned then mirrored(middle_mine) else middle_mine, last_mine]"

tables:
  movement:
    name: Movement
    over: 0..5
    columns: [Matching dice, Spaces]
    rows: {0: 0, 1: 2, 2: 3, 3: 5, 4: 7, 5: 10}
  triple_bonus:
    name: Don't Spare the Aether
    columns: [Your dice, Extra spaces]
    with: {dice: 5d6}
    rows:
      - {label: Three or more 3s, when: "[3, 3, 3] in dice", value: 3}
      - {label: Three or more 4s, when: "[4, 4, 4] in dice", value: 4}
      - {label: Three or more 5s, when: "[5, 5, 5] in dice", value: 5}
      - {label: Anything else, when: otherwise, value: 0}
  run_bonus:
    name: Engine Overdrive
    columns: [Your dice, Extra spaces]
    with: {dice: 5d6}
    pick: first
    rows:
      - {label: 2-3-4-5, when: "[2, 3, 4, 5] in dice", value: 4}
      - {label: 2-3-4, when: "[2, 3, 4] in dice", value: 2}
      - {label: 3-4-5, when: "[3, 4, 5] in dice", value: 2}
      - {label: Anything else, when: otherwise, value: 0}

setup:
  - Shuffle the deck.
  - Deal {hand_size} cards to each player.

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
  finish_rolling: {told_as: nothing}
  reroll:
    says: [reroll any dice once more]
    told_as: nothing
    do: [reroll any of you.dice]
  drift:
    with: {spaces: number}
    says: ["drift back {spaces} spaces"]
    told_as: nothing
    do: [subtract spaces from you.position]
  lose_card:
    says: [discard a card at random]
    told_as: nothing
    do: [move 1 at random from you.hand to set_aside]
  mine_attack:
    says: [brave the mines]
    do:
      - roll 1d6 as reach
      - if: reach >= min(distance(you.position, mine) for mine in mines)
        then: [add 1 to you.turns_to_skip]
