examples:
  - id: a_turn
    text: Blue rolls 1, 1, 2, 4 and 5, rerolls the last three and gets another 1. Three matches move Blue 5 spaces.
    turns: 1
    rolls: [1, 1, 2, 4, 5, 1, 3, 6]
    picks: [pass, 2 4 5, pass]
    expect: you.position = 5

  - id: teamwork_pays
    text: Blue rolls 1, 1, 1, 4 and 4, keeps them all and plays [[Teamwork]]. The full house turns a move of 5 into 10.
    given: [move teamwork to you.hand]
    turns: 1
    rolls: [1, 1, 1, 4, 4]
    picks: [pass, none, Teamwork]
    expect: you.position = 10

  - id: best_run
    text: >-
      Blue ends on 1, 2, 3, 4 and 5, and plays [[Engine Overdrive]]. The 1 is worth 2 spaces and the run 4 more, so
      Blue moves 6.
    given: [move engine_overdrive to you.hand]
    turns: 1
    rolls: [1, 2, 3, 4, 5]
    picks: [pass, none, Engine Overdrive]
    expect: you.position = 6

  - id: mines_returned
    text: >-
      Blue, on space 6, plays [[Aether Mines!]] and Red answers with [[Mine Detection]]. Any roll reaches the mine on
      space 7, so it is Blue who misses a turn.
    given: [set you.position to 6, move aether_mines to you.hand, move mine_detection to opponent.hand]
    do: [play aether_mines]
    picks: [Mine Detection]
    expect: [you.turns_to_skip = 1, opponent.turns_to_skip = 0]

  - id: storm_turns
    text: >-
      With Blue on space 11 and Red on 17, [[Aether Storm!]] turns the card. Now Blue is on 18, Red on 12 and the mine
      on 16.
    given: [set you.position to 11, set opponent.position to 17, move aether_storm to you.hand]
    do: [play aether_storm]
    expect: [you.position = 18, opponent.position = 12, 16 in mines]

  - id: harpoon_reaches
    text: >-
      Blue is on space 22 and Red on 26, which is 4 spaces away. Blue plays [[Grappling Harpoon]] and rolls a 4, just
      enough to trade places.
    given: [set you.position to 22, set opponent.position to 26, move grappling_harpoon to you.hand]
    do: [play grappling_harpoon]
    rolls: [4]
    picks: [Swap position with your opponent]
    expect: [you.position = 26, opponent.position = 22]

  - id: wild_defence
    text: >-
      [[Mine Detection]] already lies face up. Blue plays [[Aether Mines!]] and Red answers with [[Wild Cards]], which
      copies it and turns the attack on Blue.
    given:
      - set you.position to 6
      - move mine_detection to played
      - move aether_mines to you.hand
      - move wild_cards to opponent.hand
    do: [play aether_mines]
    picks: [Wild Cards]
    expect: [you.turns_to_skip = 1, opponent.turns_to_skip = 0]
