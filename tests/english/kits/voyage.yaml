name: Night Ferry
english: true
players: 2
state:
  player: {speed: 0.., plays: 0.., coins: 0.., room: rooms, bleeding: flag}
  card: {armour: 0.., burning: flag, analysed: flag}
zones:
  deck: {when_empty: nothing}
  hand: {per: player, played_to: in_play}
  in_play: {per: player, active: true}
  discard: {}
  ship: {starts_with: rooms, active: true}
  cargo: {per: boats, active: true}
  plan: {per: player}
actions:
  ignite: {with: {place: rooms}, says: ["start a fire in {place}"], do: [set place.burning to true]}
decks:
  rooms:
    cards: [{name: Galley}, {name: Bridge}]
  boats:
    cards: [{name: Skiff, armour: 1, speed: 3}, {name: Barge, armour: 4, speed: 1}]
  items:
    cards: [{name: Idol}, {name: Rope, copies: 3}, {name: Lamp}]
turn:
  - {each: c in you.plan, do: [move c to you.hand, play c]}
