# A duel of creatures and spells.
name: Duel
players: 2
state:
  player:
    life: {is: 0..30, start: 20, clamp: true}
    mana: 0..10
    wells: {is: 0..10, clamp: true}
    armour: 0..12
    fatigue: 0..
  cards: {wounds: 0.., ready: flag}
decks:
  cards:
    defaults: {copies: 4, type: Creature}
    cards:
      - {name: "Recruit {n}", for_each: {n: 1..6}, cost: 2, power: 2, health: 2}
      - {name: "Ogre {n}", for_each: {n: 1..3}, cost: 5, power: 4, health: 5}
      - {name: Smith, cost: 3, power: 1, health: 3, rules: {forging: {after: end_of_turn, do: [do shield]}}}
      - {name: Priest, cost: 3, power: 1, health: 3, rules: {blessing: {after: shield, do: [do heal]}}}
      - name: Paladin
        cost: 6
        power: 3
        health: 4
        rules: {zeal: {after: heal, when: you.life < 25, do: [do smite]}}
      - {name: Leech, cost: 7, power: 2, health: 2, rules: {feeding: {after: smite, when: opponent.armour = 0, do: [do heal]}}}
      - name: Tyrant
        cost: 8
        power: 8
        health: 8
        do:
          - repeat: 2
            do:
              - if: any(c in you.field where c != this)
                then: [pick c from you.field where c != this, do destroy with c]
      - name: Bolt
        type: Spell
        cost: 1
        when: any(opponent.field)
        do: [move this to you.grave, pick c from opponent.field, do wound with c and 3]
      - name: Raise
        type: Spell
        cost: 7
        do:
          - move this to you.grave
          - pick c or none from you.grave where c.type = creature
          - {if: c != none, then: [move c to you.field]}
      - name: Rob
        type: Spell
        cost: 2
        do:
          - move this to you.grave
          - {if: count(opponent.hand) >= 1, then: [move 1 at random from opponent.hand to you.hand]}
      - name: Topple
        type: Spell
        cost: 6
        do:
          - move this to you.grave
          - pick c or none from most(b.power for b in opponent.field)
          - {if: c != none, then: [do destroy with c]}
      - {name: Surge, type: Spell, cost: 0, do: [move this to you.grave, "set you.mana to min(10, you.mana + 2)"]}
      - name: Delve
        type: Spell
        cost: 2
        do: [move this to you.grave, move up to 3 from you.deck to you.hand]
zones:
  box: {starts_with: cards}
  deck: {per: player}
  hand: {per: player, played_to: field}
  field: {per: player, active: true}
  grave: {per: player}
setup:
  - shuffle box
  - each: player
    do: [move 30 from box to you.deck, shuffle you.deck, move 4 from you.deck to you.hand]
turn:
  - add 1 to you.wells
  - set you.mana to you.wells
  - if: any(you.deck)
    then: [move 1 from you.deck to you.hand]
    else: [add 1 to you.fatigue, subtract you.fatigue from you.life]
  - each: c in you.field
    do: [set c.ready to true]
  - repeat: forever
    do:
      - choose: [cast, fight, raid, End the turn: [stop]]
actions:
  cast:
    with: {card: you.hand}
    when: card.cost <= you.mana and can(play, card)
    do: [subtract card.cost from you.mana, play card]
  fight:
    with: {attacker: you.field, target: opponent.field}
    when: attacker.ready
    do: [set attacker.ready to false, do wound with target and attacker.power, do wound with attacker and target.power]
  raid:
    with: {attacker: you.field}
    when: attacker.ready
    do:
      - set attacker.ready to false
      - let blocked be min(opponent.armour, attacker.power)
      - subtract blocked from opponent.armour
      - subtract attacker.power - blocked from opponent.life
  wound:
    with: {victim: card, amount: 0..9}
    do:
      - add amount to victim.wounds
      - {if: victim.wounds >= victim.health, then: [do destroy with victim]}
  destroy:
    with: {victim: card}
    do: [set victim.wounds to 0, set victim.ready to false, move victim to victim.holder.grave]
  shield: {when: you.armour < 12, do: [add 1 to you.armour]}
  heal: {do: [add 1 to you.life]}
  smite: {do: [{if: opponent.armour > 0, then: [subtract 1 from opponent.armour]}]}
rules:
  victory: {text: Bring your rival to 0 life to win., win: you, when: opponent.life = 0}
