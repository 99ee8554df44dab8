name: Pig
players: 2
state:
  player: {score: 0..200, pot: 0..200}
turn:
  - repeat: forever
    do:
      - choose:
          Roll:
            - roll 1d6 as r
            - if: r = 1
              then: [set you.pot to 0, stop]
              else: [add r to you.pot]
          Hold: [add you.pot to you.score, set you.pot to 0, stop]
      - if: you.score + you.pot >= 100
        then: [add you.pot to you.score]
rules:
  hundred: {text: The first to bank 100 wins., win: you, when: you.score >= 100}
