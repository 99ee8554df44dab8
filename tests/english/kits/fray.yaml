name: Fray
english: true
players: 3
state:
  player: {life: {is: 0..30, start: 10, clamp: true}, gold: 0..30, spot: {is: 0..20, start: 5, clamp: true}}
  card: {cost: 0.., attack: 0.., health: 0.., damage: {is: 0.., clamp: true}, sparks: 0.., tired: flag, swift: flag, vp: number}
zones:
  deck: {per: player, when_empty: nothing}
  hand: {per: player, played_to: in_play}
  in_play: {per: player, active: true}
  discard: {per: player}
  stalls: {}
  wilds: {active: true}
  relic_deck: {when_empty: nothing}
  gear: {per: card, active: true}
formulas:
  left: sole(p in everyone where p.seat = 2)
  right: sole(p in everyone where p.seat = 3)
actions:
  wound:
    with: {target: card, amount: number}
    says: ["deal {amount} damage to {target}", "{target} takes {amount} damage"]
    do: [add amount to target.damage, {if: target.damage >= target.health, then: [do destroy with target]}]
  hurt:
    with: {victim: player, amount: number}
    says: ["deal {amount} damage to {victim}", "{victim} takes {amount} damage"]
    do: [subtract amount from victim.life]
  heal: {with: {target: card, amount: number}, says: ["heal {amount} damage from {target}"], do: [subtract amount from target.damage]}
  destroy:
    with: {target: card}
    says: ["destroy {target}", "{target} dies"]
    do: [set target.damage to 0, move target to target.holder.discard]
  tire: {with: {target: card}, when: not target.tired, says: ["tire {target}"], do: [set target.tired to true]}
  strike: {with: {attacker: you.in_play}, says: ["{attacker} attacks"], do: [do hurt with opponent and attacker.attack]}
  hire:
    with: {ware: card}
    when: ware in stalls and ware.cost <= you.gold
    says: ["hire {ware}"]
    do: [subtract ware.cost from you.gold, move ware to you.discard]
  poach: {with: {target: card}, says: ["steal {target}"], do: [move target to you.in_play]}
  retreat: {with: {n: number}, says: ["move back {n} spaces"], do: [subtract n from you.spot]}
  sacrifice: {with: {target: you.in_play}, says: ["sacrifice {target}"], do: [do destroy with target]}
  summon: {with: {target: card}, says: ["summon {target}"], do: [move target to you.in_play]}
  use: {with: {card: you.in_play}}
phrases:
  Thirst: {means: "Whenever this attacks, gain 2 life"}
  "Farewell: {effect}": {means: "When this dies, {effect}"}
decks:
  stock:
    cards:
      - {name: Rat, type: [Creature, Beast], banner: red, cost: 1, attack: 1, health: 2}
      - {name: Wolf, type: [Creature, Beast], banner: blue, cost: 2, attack: 2, health: 4}
      - {name: Pikeman, type: [Creature, Soldier], banner: red, cost: 3, attack: 1, health: 6}
      - {name: Ogre, type: Creature, banner: green, cost: 6, attack: 4, health: 5}
      - {name: Urn, type: Relic, cost: 1, text: "Farewell: Nothing happens."}
      - {name: Dart, type: Spell, cost: 1, text: Deal 2 damage to your opponent.}
      - {name: Raid, type: [Spell, Assault], cost: 2, text: Each other player loses 3 life.}
turn: [nothing]
