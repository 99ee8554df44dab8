# Ways to say how much, which cards and for how long.

a-number-by-chance:
  kit: fray
  text: Deal 1-2 damage to each enemy creature.
  given: [{left.in_play: [wolf, ogre]}]
  always: ["wolf.damage in [1, 2]"]
  possible: [{wolf.damage: 1, ogre.damage: 2}]
ones-are-of-the-last-kind:
  kit: fray
  text: Deal 2 damage to a Soldier and 1 damage to all other ones.
  given: [{left.in_play: [pikeman, ogre]}]
  always: [{pikeman.damage: 2, ogre.damage: 0}]
one-of-nothing: {kit: fray, unread: true, text: Destroy a random one.}
one-of-each:
  kit: fray
  text: Put one of each Beast from your discard pile into your hand.
  given: [{you.discard: [rat, wolf, urn]}]
  always: [{you.hand: [rat, wolf]}]
either-of-two-prices:
  kit: fray
  text: Destroy each creature costing 1 or 3.
  given: [{left.in_play: [rat, wolf, pikeman]}]
  always: [{left.in_play: [wolf]}]
a-price-for-each:
  kit: fray
  text: Take a card from the stalls costing up to 1 gold per Beast you control.
  given: [{you.in_play: [rat, wolf], stalls: [urn, pikeman, dart]}]
  always: [{count(you.hand): 1}, pikeman in stalls]
several-types:
  kit: fray
  text: Destroy each enemy card with 2 or more types.
  given: [{left.in_play: [rat, ogre]}]
  always: [{left.in_play: [ogre]}]
gains-what-another-has:
  kit: fray
  card: {attack: 1, health: 1}
  text: When you play this, destroy a Beast and gain its attack and health.
  given: [{left.in_play: [wolf]}]
  always: [{subject.attack: 3, subject.health: 5}]
a-spell-has-no-attack: {kit: fray, unread: true, card: {type: Spell}, text: Gain +2 attack this turn.}
have-a-card-do-it:
  kit: fray
  text: When this dies, you may have it deal 2 damage to your opponent.
  do: [play subject, do destroy with subject]
  one_of: [{left.life: 8}, {left.life: 10}]
until-this-leaves-play:
  kit: fray
  text: A creature gets +2 attack until this leaves play.
  given: [{you.in_play: [rat]}]
  turns: 2
  always: [{rat.attack: 3}]
  also: [{do: [play subject, do destroy with subject], always: [{rat.attack: 1}]}]
control-until-this-leaves-play:
  kit: fray
  text: Take control of an enemy creature for as long as you control this.
  given: [{left.in_play: [rat]}]
  always: [rat in you.in_play]
  also: [{do: [play subject, do destroy with subject], always: [rat in left.in_play]}]
back-to-where-it-was-taken-from:
  kit: fray
  text: When this enters play, steal an enemy creature. If this leaves play, return that creature to the play area from which you stole it.
  given: [{right.in_play: [rat]}]
  do: [play subject, do destroy with subject]
  always: [{right.in_play: [rat]}]
only-if-after-an-ability:
  kit: fray
  text: "Pay 1 gold: Gain 1 life. Use this only if you control a Beast."
  given: [{you.gold: 3}]
  do: [play subject, do use with subject, move rat to you.in_play, do use with subject]
  always: [{you.life: 11}]
what-was-gained-this-turn:
  kit: fray
  text: Gain life equal to the gold you have gained this turn.
  do: [gain 2 gold, gain 1 gold, play subject]
  always: [{you.life: 13}]
a-card-with-a-keyword:
  kit: fray
  text: Destroy each card with Farewell.
  given: [{left.in_play: [rat, urn]}]
  always: [{left.in_play: [rat]}]
two-keywords-on-one-line:
  kit: duel
  text: "Arrival/Farewell: Gain 1 mana."
  do: [play subject, do destroy with subject]
  always: [{you.mana: 2}]
a-group-of-one:
  kit: fray
  text: Look at the top card of your deck. Put any number of them into your hand.
  given: [{you.deck: [rat, wolf]}]
  one_of: [{you.hand: [rat]}, {you.hand: []}]
a-copy-is-any-of-that-name:
  kit: builder
  text: Trash a Treasure. Your opponent discards a copy of it.
  given: [{you.hand: [penny], opponent.hand: [ingot, penny]}]
  always: [{opponent.hand: [ingot]}]
copies-of-a-named-card:
  kit: fray
  text: Add 2 copies of Dart to each opponent's hand.
  always: [{count(left.hand): 2, count(right.hand): 2, you.hand: []}]
it-is-the-verbs-own-card:
  kit: fray
  text: Destroy a creature if it is tired.
  given: [{left.in_play: [rat, wolf], rat.tired: true}]
  one_of: [{left.discard: [rat]}, {left.discard: []}]
it-is-not-the-way-out:
  kit: fray
  text: Draw a card. Discard it unless you discard a Relic.
  given: [{you.deck: [rat], you.hand: [urn]}]
  one_of: [{you.hand: [rat]}, {you.hand: [urn]}]
if-you-did-so-and-so:
  kit: fray
  text: You may discard a card. If you did discard a card, gain 2 gold.
  given: [{you.hand: [urn, rat]}]
  one_of: [{count(you.hand): 1, you.gold: 2}, {count(you.hand): 2, you.gold: 0}]
as-many-next-turn:
  kit: fray
  text: Set aside 2 cards. At the end of this turn, discard them, then draw as many.
  given: [{you.hand: [urn, rat], you.deck: [wolf, ogre, dart]}]
  turns: 1
  always: [{you.hand: [wolf, ogre], you.discard: [urn, rat]}]
enemy-cards-in-their-turn:
  kit: duel
  text: Enemy Spells cannot be played next turn.
  given: [{opponent.plan: [spark]}]
  turns: 2
  always: [{opponent.hand: [spark]}]
damage-dealt-to-either-sort:
  kit: fray
  text: Deal 2 damage to a creature or player. Gain gold equal to the damage dealt this way.
  given: [{left.in_play: [ogre]}]
  always: [{you.gold: 2}]
the-player-under-whose-control:
  kit: fray
  text: Whenever a creature enters play under an opponent's control, that player loses 1 life.
  do: [play subject, move rat to right.in_play]
  always: [{right.life: 9, left.life: 10}]
gained-to-the-hand:
  kit: builder
  text: This is gained to your hand.
  do: [move subject to supply, gain subject]
  always: [subject in you.hand]
a-creature-gives-its-kind-a-keyword:
  kit: fray
  card: {type: Creature}
  text: Each friendly creature gains swift.
  do: [play subject, move rat to you.in_play]
  always: [{rat.swift: true}]
an-option-with-a-condition:
  kit: fray
  text: Look at the top card of your deck. Discard it or, if it is a Beast, put it into your hand.
  given: [{you.deck: [urn]}]
  always: [{you.hand: []}]
an-ability-given-to-be-used:
  kit: fray
  text: 'Your Beasts have "Tire this: Gain 1 gold."'
  given: [{you.in_play: [rat]}]
  do: [play subject, do use with rat, do use with rat]
  always: [{you.gold: 1, rat.tired: true}]
what-they-did-on-their-last-turn:
  kit: duel
  text: At the start of your turn, gain 1 mana for each Spell your opponent played on their last turn.
  given: [{opponent.plan: [spark, gust, rat]}]
  turns: 3
  always: [{you.mana: 2}]
  also: [{turns: 5, always: [{you.mana: 2}]}]
the-turn-before-this-one:
  kit: duel
  text: At the start of each turn, if an opponent played a Beast last turn, gain 1 mana.
  given: [{opponent.plan: [rat]}]
  turns: 4
  always: [{you.mana: 1}]
