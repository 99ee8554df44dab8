# What holds for many, and is asked of each of them. The head of contract.yaml gives the format.

unless-they-are:
  kit: duel
  text: Creatures can't attack unless they are Beasts.
  card: {type: Relic}
  given: [{you.in_play: [wolf, ogre]}]
  always: ["can(strike, wolf)", "not can(strike, ogre)"]
if-they-are:
  kit: duel
  text: Creatures have +1 attack if they are exhausted.
  card: {type: Relic}
  given: [{you.in_play: [wolf, ogre], wolf.exhausted: true}]
  always: [{wolf.attack: 3, ogre.attack: 4}]
if-their-owner:
  kit: duel
  text: Creatures have +1 attack if their owner has no mana.
  card: {type: Relic}
  given: [{you.in_play: [wolf], opponent.in_play: [ogre], opponent.mana: 1}]
  always: [{wolf.attack: 3, ogre.attack: 4}]
during-their-owners-turn:
  kit: duel
  text: Creatures have +1 attack during their owner's turn.
  card: {type: Relic}
  given: [{you.in_play: [wolf], opponent.in_play: [ogre]}]
  always: [{wolf.attack: 3, ogre.attack: 4}]
equal-to-its-own:
  kit: duel
  text: Each creature has attack equal to its health.
  card: {type: Relic}
  given: [{you.in_play: [wolf, ogre]}]
  always: [{wolf.attack: 4, ogre.attack: 5}]
players-if-they-have:
  kit: duel
  text: Players can't gain life if they have 5 or more mana.
  card: {type: Relic}
  given: [{opponent.mana: 5}]
  do: [play subject, Each player gains 1 life.]
  always: [{you.life: 11, opponent.life: 10}]
during-their-turn:
  kit: duel
  text: Players can't gain life during their turn.
  card: {type: Relic}
  do: [play subject, Each player gains 1 life.]
  always: [{you.life: 10, opponent.life: 11}]
except-at-the-end-of-cards:
  kit: duel
  text: All creatures have -1 attack, except Beasts.
  card: {type: Relic}
  given: [{you.in_play: [wolf, ogre]}]
  always: [{wolf.attack: 2, ogre.attack: 3}]
you-gain-it-instead:
  kit: duel
  text: If an opponent would gain mana, you gain it instead.
  card: {type: Relic}
  do: [play subject, Your opponent gains 2 mana.]
  always: [{you.mana: 2, opponent.mana: 0}]
another-resource-instead:
  kit: duel
  text: If you would gain mana, gain life instead.
  card: {type: Relic}
  do: [play subject, Gain 2 mana.]
  always: [{you.mana: 0, you.life: 12}]
the-opponent-of-that-player:
  kit: duel
  text: Whenever a player plays a Spell, deal 1 damage to their opponent.
  card: {type: Relic}
  given: [{opponent.plan: [spark]}]
  turns: 2
  always: [{you.life: 9, opponent.life: 10}]
others-than-that-player:
  kit: duel
  text: Whenever a player plays a Spell, each other player gains 1 mana.
  card: {type: Relic}
  given: [{opponent.plan: [spark]}]
  turns: 2
  always: [{you.mana: 1, opponent.mana: 0}]
a-kind-outside-the-non:
  kit: duel
  text: Non-Beast creatures and Relics cost 1 more.
  card: {type: Relic}
  given: [{you.hand: [rat, ogre, urn]}]
  always: [{rat.cost: 1, ogre.cost: 7, urn.cost: 2}]
opponents-are-still-yours:
  kit: duel
  text: Whenever a player plays a Spell, each opponent gains 1 mana.
  card: {type: Relic}
  given: [{opponent.plan: [spark]}]
  turns: 2
  always: [{you.mana: 0, opponent.mana: 1}]
