# Workers, a market and a limited stock of goods.
name: Harvest
players: 2..4
state:
  game: {stock: {is: 0..30, start: 30}, price: {is: 1..9, start: 4}, drought: 0..5}
  player:
    grain: 0..
    coins: {is: 0.., start: 3}
    workers: {is: 2..5, start: 2}
    debts: 0..
    fields: {is: 1..6, start: 1}
  sites: {taken: flag}
decks:
  sites:
    cards:
      - {name: Acre, when: game.stock > 0, do: ["let crop be min(you.fields, game.stock)", subtract crop from game.stock, add crop to you.grain]}
      - {name: Plough, when: you.fields < 6, do: [add 1 to you.fields]}
      - name: Market
        when: you.grain > 0
        do:
          - subtract 1 from you.grain
          - add 1 to game.stock
          - add game.price to you.coins
          - {if: game.price > 1, then: [subtract 1 from game.price]}
      - {name: Inn, when: you.coins >= 6 and you.workers < 5, do: [subtract 6 from you.coins, add 1 to you.workers]}
      - {name: Yard, when: "any(b in row where b.cost <= you.coins)", do: [do construct]}
      - {name: "Odd job {n}", for_each: {n: 1..9}, do: [add 1 to you.coins]}
  buildings:
    cards:
      - {name: "Barn {cost}", for_each: {cost: 3..8}, points: 3, copies: 2}
      - {name: Chapel, cost: 9, points: 7, copies: 2}
      - name: Granary
        cost: 5
        points: 1
        rules: {stores: {after: feed, when: game.stock > 0, do: [subtract 1 from game.stock, add 1 to you.grain]}}
      - name: Bakery
        cost: 6
        points: 1
        rules: {baking: {after: feed, applies_after: stores, when: you.grain > 0, do: [subtract 1 from you.grain, add 1 to game.stock, add 3 to you.coins]}}
  weather:
    cards:
      - {name: Rain, copies: 8, do: [set game.drought to 0]}
      - {name: Sun, copies: 7, do: ["set game.drought to min(5, game.drought + 1)", "set game.price to min(9, game.price + 1)"]}
zones:
  board: {starts_with: sites}
  plans: {starts_with: buildings, when_empty: nothing}
  row: {}
  sky: {starts_with: weather}
  past: {}
  farm: {per: player, active: true}
formulas:
  score: sum(b.points for b in you.farm) + you.coins / 3 - 2 * you.debts
setup: [shuffle plans, shuffle sky, move 7 from plans to row]
turn:
  - if: you.seat = 1
    then:
      - {each: s in sites, do: [set s.taken to false]}
      - move 1 from sky to past as today
      - play today
  - repeat: you.workers
    do:
      - choose: [work, Idle: {when: not can(work), do: [nothing]}]
  - do feed
actions:
  work:
    with: {site: board}
    when: not site.taken and can(play, site)
    do: [set site.taken to true, play site]
  construct:
    with: {building: row}
    when: building.cost <= you.coins
    do: [subtract building.cost from you.coins, move building to you.farm, move 1 from plans to row]
  feed:
    do:
      - if: you.grain > 0
        then: [subtract 1 from you.grain, add 1 to game.stock]
        else: [add 1 to you.debts]
rules:
  grain_is_kept:
    text: There are 30 sacks of grain.
    always: game.stock + sum(p.grain for p in everyone) <= 30
  winter:
    text: After 12 rounds the best score wins. Grain, then fields, break a tie.
    when: game.round > 12
    winner: [most score, most you.grain, most you.fields]
    still_tied: share
