# Round a board with dice, buying streets and paying rent.
name: Estates
players: 2..4
state:
  game: {houses: {is: 0..14, start: 14}, pot: 0..}
  player:
    space: 0..23
    cash: {is: 0.., start: 60}
    doubles: {is: 0..3, lasts: this turn}
    jailed: 0..2
    pardons: 0..3
    broke: flag
  streets: {level: 0..4}
decks:
  streets:
    cards:
      - {name: "Street {lot}", for_each: {lot: [1, 2, 4, 5, 7, 8, 10, 11, 13, 14, 16, 17, 19, 20, 22, 23]}}
  fortunes:
    cards:
      - {name: Dividend, copies: 6, do: [add 5 to you.cash]}
      - {name: Fine, copies: 4, do: [do pay with 6]}
      - {name: Arrest, copies: 2, do: [do go_to_jail]}
      - {name: Pardon, do: [{if: you.pardons < 3, then: [add 1 to you.pardons]}]}
      - {name: Detour, do: [set you.space to (you.space + 20) mod 24]}
      - name: Charity
        do:
          - if: count(fewest(p.cash for p in players)) = 1
            then: [let poorest be sole(fewest(p.cash for p in players)), add 8 to poorest.cash]
      - name: Fire
        do:
          - if: any(s in you.deeds where s.level > 0) and count(you.deeds) >= 5
            then: [pick s from you.deeds where s.level > 0, subtract 1 from s.level, add 1 to game.houses]
      - name: Rates
        do: [{if: any(you.deeds), then: [add game.pot / count(you.deeds) to you.cash, set game.pot to 0]}]
zones:
  bank: {starts_with: streets}
  pile: {starts_with: fortunes, when_empty: [move all from used to pile, shuffle pile]}
  used: {}
  deeds: {per: player}
formulas:
  here: first(s in streets where s.lot = you.space)
  worth: you.cash + sum(8 + 5 * s.level for s in you.deeds)
setup: [shuffle pile]
turn:
  - if: you.jailed > 0
    then:
      - choose:
          - Wait: [subtract 1 from you.jailed, end turn]
          - Use a pardon: {when: you.pardons > 0, do: [subtract 1 from you.pardons, set you.jailed to 0]}
  - repeat: forever
    do:
      - roll 1d6 as a
      - roll 1d6 as b
      - {if: a = b, then: [add 1 to you.doubles]}
      - {if: you.doubles = 3, then: [do go_to_jail, stop]}
      - {if: you.space + a + b > 23, then: [add 10 to you.cash]}
      - set you.space to (you.space + a + b) mod 24
      - do land
      - {if: a != b or you.jailed > 0, then: [stop]}
  - choose: [build, pass]
actions:
  land:
    do:
      - let street be here
      - if: street = none
        then: [move 1 from pile to used as fortune, play fortune, stop]
      - if: street in bank
        then: [choose: [buy with street, pass], stop]
      - if: street.holder != you
        then:
          - let landlord be street.holder
          - let rent be 2 + 6 * street.level
          - add min(rent, you.cash) to landlord.cash
          - do pay with rent
  buy:
    with: {street: streets}
    when: you.cash >= 8
    do: [subtract 8 from you.cash, move street to you.deeds]
  build:
    with: {street: you.deeds}
    when: you.cash >= 5 and game.houses > 0 and street.level < 4
    do: [subtract 5 from you.cash, subtract 1 from game.houses, add 1 to street.level]
  pay:
    with: {amount: 0..}
    do:
      - repeat: while you.cash < amount and any(you.deeds)
        do: [do sell]
      - if: you.cash < amount
        then: [set you.broke to true]
        else: [subtract amount from you.cash, add 1 to game.pot]
  sell:
    with: {street: you.deeds}
    do: [add 4 to you.cash, add street.level to game.houses, set street.level to 0, move street to bank]
  go_to_jail: {do: [set you.space to 6, set you.jailed to 2]}
rules:
  ruin: {text: Whoever cannot pay is out., lose: you, when: you.broke}
  closing:
    text: After 30 rounds, or when one player is left, the richest wins. Cash breaks a tie.
    when: game.round > 30 or count(players) = 1
    winner: [most worth, most you.cash]
    still_tied: share
