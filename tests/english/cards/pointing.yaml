# What "another", "that" and "this way" point to, and how far a sentence reaches.

another-after-an-unlike-pick:
  kit: fray
  card: {type: Beast}
  text: Discard a card. If you have another Beast in play, gain 2 gold.
  given: [{you.hand: [urn]}]
  always: [{you.gold: 0}]
  also: [{given: [{you.hand: [urn], you.in_play: [rat]}], always: [{you.gold: 2}]}]
another-played-this-turn:
  kit: fray
  text: Tire a creature. If you have played another card this turn, gain 2 gold.
  given: [{left.in_play: [rat]}]
  always: [{you.gold: 0}]
not-summoned-in-its-own-sight:
  kit: duel
  card: {type: [Creature, Beast]}
  text: Whenever a Beast is summoned, gain 1 mana.
  do: [play subject, move rat to you.in_play]
  always: [{you.mana: 1}]
one-of-those-counted:
  kit: fray
  text: When you play this, if your opponent has 2 or more creatures, take control of one at random.
  given: [{left.in_play: [rat, wolf], right.in_play: [ogre]}]
  always: [{count(left.in_play): 1, right.in_play: [ogre]}]
if-this-is-discarded-later:
  kit: fray
  text: "Gain 1 life.\nIf you discard this, gain 2 gold."
  always: [{you.gold: 0}]
  also: [{do: [discard subject], always: [{you.gold: 2, you.life: 10}]}]
nothing-before-could-have-done-it: {kit: fray, unread: true, text: "Gain 1 gold. If you destroy a creature, gain 1 life."}
cards-that-are-yet-to-be-hired:
  kit: fray
  text: "Gain 3 gold.\nYou may put Beasts you hire on top of your deck."
  given: [{stalls: [rat]}]
  do: [play subject, do hire with rat]
  one_of: [{you.deck: [rat]}, {you.discard: [rat]}]
later-cards-do-not-get-it:
  kit: fray
  text: Your creatures get +2 attack this turn.
  given: [{you.in_play: [rat]}]
  do: [play subject, move wolf to you.in_play]
  always: [{rat.attack: 3, wolf.attack: 2}]
later-cards-do-have-it:
  kit: fray
  text: Your creatures have +2 attack this turn.
  do: [play subject, move wolf to you.in_play]
  always: [{wolf.attack: 4}]
the-card-that-it-was-on:
  kit: fray
  text: Discard a Relic attached to a creature. Deal 1 damage to that creature.
  given: [{left.in_play: [wolf, ogre], wolf.gear: [urn]}]
  always: [{wolf.damage: 1, ogre.damage: 0, urn.damage: 0}]
cards-on-cards-are-in-play:
  kit: fray
  text: Destroy a Relic.
  given: [{left.in_play: [wolf], wolf.gear: [urn]}]
  always: [{left.discard: [urn]}]
what-a-hand-on-view-has:
  kit: fray
  text: Look at your opponent's hand. If they have a Relic, gain 2 gold.
  given: [{left.hand: [urn]}]
  always: [{you.gold: 2}]
the-same-target-is-not-the-doer:
  kit: fray
  text: A Soldier deals 1 damage to an enemy creature. Then a Beast deals 2 damage to the same creature.
  given: [{you.in_play: [pikeman, wolf], left.in_play: [ogre]}]
  always: [{ogre.damage: 3}]
no-card-is-no-non-beast:
  kit: fray
  text: Discard a card. If it is not a Beast, gain 2 gold.
  always: [{you.gold: 0}]
  also: [{given: [{you.hand: [urn]}], always: [{you.gold: 2}]}]
this-one-included:
  kit: fray
  card: {type: [Creature, Beast]}
  text: Whenever one of your Beasts (including this one) is destroyed, gain 1 gold.
  given: [{you.in_play: [rat]}]
  do: [play subject, do destroy with rat, do destroy with subject]
  always: [{you.gold: 2}]
a-cost-before-to-play-this:
  kit: fray
  text: Discard a card in order to play this card. Gain 3 gold.
  given: [{you.hand: [urn]}]
  always: [{you.gold: 3, you.discard: [urn]}]
  also: [{given: [], do: [nothing], always: ["not can(play, subject)"]}]
a-line-goes-on-after-its-own-trigger:
  kit: fray
  text: When this dies, gain 1 gold. Gain 1 life.
  always: [{you.life: 10}]
  also: [{do: [play subject, do destroy with subject], always: [{you.life: 11, you.gold: 1}]}]
a-line-may-end-another-trigger: {kit: fray, unread: ambiguous, text: "Whenever you draw a card, gain 1 gold. Gain 1 life."}
both-or-the-third:
  kit: fray
  text: Gain 1 life and draw a card, or gain 3 gold.
  given: [{you.deck: [urn]}]
  one_of: [{you.life: 11, you.hand: [urn], you.gold: 0}, {you.life: 10, you.hand: [], you.gold: 3}]
then-follows-the-option-it-fits:
  kit: fray
  text: Gain 2 gold or discard a card, then draw that many cards.
  given: [{you.deck: [urn], you.hand: [rat]}]
  one_of: [{you.hand: [rat], you.gold: 2}, {you.hand: [urn], you.gold: 0}]
only-once-after-an-ability:
  kit: fray
  text: "Pay 1 gold: Gain 1 life. Use this only once each turn."
  given: [{you.gold: 3}]
  do: [play subject, do use with subject, do use with subject]
  always: [{you.life: 11}]
gains-of-a-turn-add-up:
  kit: fray
  text: If you gained 3 or more gold this turn, gain 1 life.
  do: [gain 2 gold, gain 1 gold, play subject]
  always: [{you.life: 11}]
  also: [{do: [gain 2 gold, play subject], always: [{you.life: 10}]}]
the-rest-of-a-hand:
  kit: fray
  text: Choose 2 cards in your hand. Discard the rest of your hand.
  given: [{you.hand: [urn, rat, wolf]}]
  always: [{count(you.hand): 2}]
a-word-in-a-name:
  kit: fray
  text: Search your deck for a card with "Wolf" in its name and put it into your hand.
  given: [{you.deck: [urn, wolf]}]
  always: [{you.hand: [wolf]}]
cards-of-either-of-two-descriptions:
  kit: fray
  text: Put 2 Beast Creature cards and/or Relic cards from your discard pile into your hand.
  given: [{you.discard: [urn, wolf, pikeman]}]
  always: [{you.hand: [urn, wolf]}]
a-player-begins-their-turn:
  kit: fray
  text: Whenever any player begins their turn, that player gains 1 gold.
  turns: 2
  always: [{you.gold: 1, left.gold: 1, right.gold: 0}]
when-you-do:
  kit: fray
  text: You may discard a card. When you do, gain 2 gold.
  given: [{you.hand: [urn]}]
  one_of: [{you.gold: 2, you.hand: []}, {you.gold: 0, you.hand: [urn]}]
a-kind-that-fits-only-the-first:
  kit: fray
  text: Put each Beast Creature or Relic card from your discard pile into your hand.
  given: [{you.discard: [urn, wolf, pikeman]}]
  always: [{you.hand: [urn, wolf]}]
