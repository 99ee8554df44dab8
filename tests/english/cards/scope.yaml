# How much of a sentence a time or a condition at its end is about. The head of contract.yaml gives the format.

then-later:
  kit: duel
  text: Gain 3 mana, then lose 2 mana at the end of the turn.
  always: [{you.mana: 3}]
  also: [{turns: 1, always: [{you.mana: 1}]}]
a-loan-with-and:
  kit: duel
  text: Draw 2 cards and discard 2 cards at the end of the turn.
  given: [{you.deck: [rat, wolf]}]
  always: [{you.hand: [rat, wolf]}]
  also: [{turns: 1, always: [{you.hand: []}]}]
made-now-and-destroyed-later:
  kit: duel
  text: Put a Beast from your hand into play, then destroy it at the end of your turn.
  card: {type: Spell}
  given: [{you.hand: [wolf]}]
  always: [wolf in you.in_play]
  also: [{turns: 1, always: [wolf in you.discard]}]
then-whenever-this-turn:
  kit: duel
  text: Gain 1 life, then gain 1 mana whenever you play a Spell this turn.
  given: [{you.hand: [spark, gust]}]
  do: [play subject, play spark, play gust]
  always: [{you.life: 11, you.mana: 2}]
when-it-dies-later:
  kit: duel
  text: Deal 2 damage to a creature and gain 1 mana when it dies.
  given: [{opponent.in_play: [wolf]}]
  always: [{wolf.damage: 2, you.mana: 0}]
  also: [{do: [play subject, do destroy with wolf], always: [{you.mana: 1}]}]
the-price-is-paid-now:
  kit: duel
  text: Lose 1 life to gain 2 mana at the start of your next turn.
  always: [{you.life: 9, you.mana: 0}]
  also: [{turns: 3, always: [{you.life: 9, you.mana: 2}]}]
if-it-is-the-revealed-card:
  kit: duel
  text: Reveal the top card of your deck and put it into your hand if it's a Beast.
  given: [{you.deck: [rat]}]
  always: [{you.hand: [rat]}]
  also: [{given: [{you.deck: [urn]}], always: [{you.hand: []}]}]
if-it-is-the-target:
  kit: duel
  text: Deal 1 damage to a creature and exhaust it if it is a Beast.
  given: [{opponent.in_play: [ogre]}]
  always: [{ogre.damage: 1, ogre.exhausted: false}]
if-it-is-the-one-to-pick:
  kit: duel
  text: Destroy a creature if it is exhausted, otherwise exhaust it.
  given: [{opponent.in_play: [ogre, wolf], wolf.exhausted: true}]
  one_of: [{opponent.discard: [wolf], ogre.exhausted: false}, {opponent.discard: [], ogre.exhausted: true}]
then-unless:
  kit: duel
  text: Gain 2 mana, then lose 1 life unless you control a Beast.
  given: [{you.in_play: [rat]}]
  always: [{you.mana: 2, you.life: 10}]
then-unless-you-pay:
  kit: duel
  text: Draw 2 cards, then discard 2 cards unless you discard a Beast.
  given: [{you.deck: [urn, gust], you.hand: [rat]}]
  always: [{you.deck: []}]
  possible: [{you.hand: [urn, gust]}, {you.hand: [rat]}]
and-unless-has-two-readings:
  kit: duel
  text: Draw 2 cards and lose 1 life unless you control a Beast.
  unread: ambiguous
each-is-asked-after-their-draw:
  kit: duel
  text: Each player draws a card, then loses 1 life if they have 2 or more cards in hand.
  given: [{you.deck: [urn], opponent.deck: [gust], opponent.hand: [rat]}]
  always: [{you.hand: [urn], you.life: 10, opponent.life: 9}]
each-counts-the-others:
  kit: duel
  text: Deal 1 damage to each Beast for each other Beast.
  given: [{opponent.in_play: [wolf, rat]}]
  always: [{wolf.damage: 1, rat.damage: 1}]
each-has-for-the-others:
  kit: duel
  text: Each Beast has +1 attack for each other Beast.
  card: {type: Relic}
  given: [{opponent.in_play: [wolf, rat]}]
  always: [{wolf.attack: 3, rat.attack: 2}]
each-by-its-own-attack:
  kit: duel
  text: Deal damage to each creature equal to its attack.
  given: [{opponent.in_play: [wolf, ogre]}]
  always: [{wolf.damage: 2, ogre.damage: 4}]
that-many-of-all-players:
  kit: duel
  text: Each player discards a card, then you gain that much mana.
  given: [{you.hand: [rat], opponent.hand: [wolf]}]
  always: [{you.mana: 2}]
for-each-you-discard:
  kit: duel
  text: Discard any number of cards. For each card you discard, gain 1 mana.
  given: [{you.hand: [rat]}]
  one_of: [{you.mana: 1, you.hand: []}, {you.mana: 0, you.hand: [rat]}]
a-bare-plural-is-some:
  kit: duel
  text: If enemy creatures are exhausted, gain 1 mana.
  given: [{opponent.in_play: [wolf, rat], rat.exhausted: true}]
  always: [{you.mana: 1}]
  also: [{given: [], always: [{you.mana: 0}]}]
any-other-is-some:
  kit: duel
  text: If any other Beast cards are in your hand, gain 1 mana.
  given: [{you.hand: [wolf], you.in_play: [rat]}]
  always: [{you.mana: 1}]
  also: [{given: [], always: [{you.mana: 0}]}]
you-have-some:
  kit: duel
  text: If you have cards in your graveyard, gain 1 mana. If there are Beasts in play, gain 1 life.
  given: [{you.discard: [urn]}]
  always: [{you.mana: 1, you.life: 10}]
  also: [{given: [{opponent.in_play: [rat]}], always: [{you.mana: 0, you.life: 11}]}]
not-all:
  kit: duel
  text: If not all creatures are exhausted, gain 1 mana.
  given: [{opponent.in_play: [wolf, rat], rat.exhausted: true}]
  always: [{you.mana: 1}]
  also: [{given: [{opponent.in_play: [rat], rat.exhausted: true}], always: [{you.mana: 0}]}]
one-left-is-just-one:
  kit: duel
  text: If there is one card left in your deck, gain 1 mana. If you have one card left in your hand, gain 1 life.
  given: [{you.deck: [rat], you.hand: [urn, gust]}]
  always: [{you.mana: 1, you.life: 10}]
  also: [{given: [{you.deck: [rat, wolf], you.hand: [urn]}], always: [{you.mana: 0, you.life: 11}]}]
your-last-card:
  kit: duel
  text: When you play your last card, gain 1 mana.
  given: [{you.hand: [urn, rat]}]
  do: [play subject, play urn]
  always: [{you.mana: 0}]
  also: [{do: [play subject, play urn, play rat], always: [{you.mana: 1}]}]
played-after-an-event:
  kit: duel
  text: "Play this after you take damage.\nGain 2 life."
  given: [{you.life: 12}]
  do: [do hurt with you and 3]
  one_of: [{you.life: 9, you.hand: [subject]}, {you.life: 11, you.in_play: [subject]}]
it-does-nothing:
  kit: duel
  text: When your opponent plays a Beast, it does nothing.
  given: [{opponent.plan: [rat]}]
  turns: 2
  always: [{opponent.discard: [rat]}]
a-hand-size-that-the-game-lacks:
  kit: duel
  text: Draw up to your hand size.
  unread: true
when-you-first-play:
  kit: duel
  text: When you first play a Spell each turn, gain 1 mana.
  given: [{you.hand: [spark, gust]}]
  do: [play subject, play spark, play gust]
  always: [{you.mana: 1}]
when-you-next-play:
  kit: duel
  text: When you next play a Spell, gain 1 mana.
  given: [{you.hand: [spark, gust]}]
  do: [play subject, play spark, play gust]
  always: [{you.mana: 1}]
if-they-do-next-turn:
  kit: duel
  text: If your opponent plays a Spell next turn, they lose 2 life.
  given: [{opponent.plan: [spark, gust]}]
  turns: 2
  always: [{opponent.life: 8, you.life: 10}]
two-cases-for-one-card:
  kit: duel
  text: This has +1 attack if you control a Beast and +1 health if you control a Wizard.
  card: {type: Creature, attack: 1, health: 1}
  do: [play subject, move adept to you.in_play]
  always: [{subject.attack: 1, subject.health: 2}]
two-cases-with-commas:
  kit: party
  text: Roll a die. If it's even, gain 2 chips, if it's odd, gain 1.
  one_of: [{you.chips: 2}, {you.chips: 1}]
both-are-you-and-that-player:
  kit: party
  text: Choose an opponent. Both gain 1 chip.
  always: [{you.chips: 1, left.chips + right.chips: 1}]
who-goes-on:
  kit: party
  text: Give a card to an opponent, who gains 2 chips.
  given: [{you.hand: [apple]}]
  one_of: [{left.hand: [apple], left.chips: 2, right.chips: 0}, {right.hand: [apple], right.chips: 2, left.chips: 0}]
from-all-is-from-each:
  kit: duel
  text: Destroy 1 Beast from all players.
  given: [{you.in_play: [rat], opponent.in_play: [wolf]}]
  always: [{you.discard: [rat], opponent.discard: [wolf]}]
draw-that-many-after-a-reveal:
  kit: builder
  text: Reveal your hand, discard the Victory cards, and draw that many.
  given: [{you.hand: [cottage, manor, penny], you.deck: [ingot, jewel, rubble]}]
  always: [{you.hand: [penny, ingot, jewel]}]
like-verbs-begin-the-options:
  kit: builder
  text: Gain an Ingot and put it on your deck, or gain a Manor.
  one_of: [{you.deck: [ingot], you.discard: []}, {you.deck: [], you.discard: [manor]}]
a-price-for-either-bonus:
  kit: builder
  text: You may trash this for +2 Coins or +1 Buy.
  one_of: [{you.coins: 2, trash: [subject]}, {you.buys: 1, trash: [subject]}, {you.coins: 0, you.buys: 0, trash: []}]
a-bonus-for-each:
  kit: builder
  text: Discard up to 2 Treasures. +2 Coins each.
  given: [{you.hand: [penny, ingot]}]
  one_of: [{you.coins: 0}, {you.coins: 2, count(you.hand): 1}, {you.coins: 4, you.hand: []}]
up-to-is-a-cap:
  kit: builder
  text: +1 Coin per Victory card in your hand, up to 2.
  given: [{you.hand: [cottage, cottage, manor]}]
  always: [{you.coins: 2}]
one-that-is-a-treasure:
  kit: builder
  text: Reveal the top 2 cards of your deck. If one is a Treasure, trash it.
  given: [{you.deck: [manor, penny]}]
  always: [{trash: [penny]}]
a-card-from-a-hand-on-view:
  kit: party
  text: Look at an opponent's hand and take a card.
  given: [{left.hand: [apple], right.hand: [pie], deck: [donut]}]
  one_of: [{you.hand: [apple]}, {you.hand: [pie]}]
or-more-for-the-same-card:
  kit: duel
  text: Give a creature +1/+1, or +2/+2 if it's a Beast.
  given: [{you.in_play: [rat, ogre]}]
  one_of: [{rat.attack: 3, ogre.attack: 4}, {rat.attack: 1, ogre.attack: 5}]
another-is-not-the-first:
  kit: duel
  text: Give a Beast +1 attack and another +1 health.
  given: [{you.in_play: [rat, wolf]}]
  one_of: [{rat.attack: 2, wolf.health: 5}, {wolf.attack: 3, rat.health: 3}]
otherwise-less-to-the-same:
  kit: duel
  text: If you have 12 life, deal 3 damage to a creature. Otherwise deal 1 damage.
  given: [{opponent.in_play: [wolf]}]
  always: [{wolf.damage: 1, opponent.life: 10, you.life: 10}]
they-are-its-owner:
  kit: duel
  text: Put a creature on top of its owner's deck, then they gain 1 mana.
  given: [{opponent.in_play: [wolf]}]
  always: [{opponent.mana: 1, you.mana: 0}]
your-one-card-has:
  kit: duel
  text: Your Wizard gets +1 attack.
  card: {type: Relic}
  do: [play subject, move adept to you.in_play]
  always: [{adept.attack: 4}]
some-of-each-kind:
  kit: duel
  text: If you have Beasts and Relics, gain 1 mana.
  given: [{you.in_play: [rat]}]
  always: [{you.mana: 0}]
  also: [{given: [{you.in_play: [rat, urn]}], always: [{you.mana: 1}]}]
otherwise-it-is-such-a-card:
  kit: duel
  text: If you have 12 life, destroy a creature. Otherwise, exhaust it.
  given: [{opponent.in_play: [wolf]}]
  always: [{wolf.exhausted: true, subject.exhausted: false}]
unless-in-a-state:
  kit: duel
  text: Can't attack unless damaged.
  card: {type: Creature, attack: 2, health: 5}
  do: [play subject, do wound with subject and 1, do strike with subject]
  always: [{opponent.life: 8}]
the-same-cards-are-barred:
  kit: duel
  text: Until end of turn, creatures you control get +1 attack and can't be destroyed.
  given: [{you.in_play: [rat]}]
  do: [play subject, do wound with rat and 5]
  always: [{rat.attack: 2}, rat in you.in_play]
it-was-the-one-that-is-gone:
  kit: duel
  text: Destroy a creature and draw a card. If it was a Beast, gain 1 mana.
  given: [{opponent.in_play: [wolf], you.deck: [urn]}]
  always: [{you.mana: 1}]
the-owner-of-the-target:
  kit: duel
  text: Destroy a creature. Draw a card. Its owner loses 2 life.
  given: [{opponent.in_play: [wolf], you.deck: [urn]}]
  always: [{opponent.life: 8}]
discard-another:
  kit: duel
  text: Discard a card. Draw 2 cards, then you may discard another.
  given: [{you.hand: [rat, wolf], you.deck: [urn, gust]}]
  possible: [{you.discard: [rat, wolf]}]
another-as-the-subject:
  kit: duel
  text: A creature gets +3 attack and another gets -1 attack this turn.
  given: [{you.in_play: [wolf, ogre]}]
  one_of: [{wolf.attack: 5, ogre.attack: 3}, {wolf.attack: 1, ogre.attack: 7}]
for-each-one:
  kit: duel
  text: Destroy all Beasts. For each one, its owner gains 1 mana.
  given: [{opponent.in_play: [wolf, rat]}]
  always: [{opponent.mana: 2, you.mana: 0}]
a-choice-from-the-shown-hand:
  kit: duel
  text: Your opponent reveals their hand. Choose a card. Put it on top of their deck.
  given: [{opponent.hand: [wolf], you.hand: [rat], you.in_play: [urn]}]
  always: [{opponent.deck: [wolf]}]
except-at-the-end:
  kit: party
  text: Everyone gains 1 chip, except the player to your left.
  always: [{you.chips: 1, left.chips: 0, right.chips: 1}]
except-you-after-a-card:
  kit: party
  text: Everyone draws a card except you.
  given: [{deck: [apple, bagel, cookie]}]
  always: [{you.hand: [], count(deck): 1}]
except-two:
  kit: party
  text: Everyone except you and the player to your left gains 1 chip.
  always: [{you.chips: 0, left.chips: 0, right.chips: 1}]
as-many-as-another-has:
  kit: party
  text: Gain as many chips as the player to your left has.
  given: [{left.chips: 3, you.chips: 1}]
  always: [{you.chips: 4}]
for-each-one-lost:
  kit: party
  text: Lose all your chips and move forward 1 space for each one lost.
  given: [{you.chips: 3}]
  always: [{you.chips: 0, you.position: 3}]
while-you-hold-this:
  kit: party
  text: While you hold this, whenever you roll a die, gain 1 chip.
  do: [roll d6]
  always: [{you.chips: 1}]
stolen-from-you:
  kit: party
  text: If this is stolen from you, gain 2 chips.
  given: [move subject to left.hand, {you.hand: [filch]}]
  do: [play filch]
  always: [{left.chips: 2, you.chips: 0}]
after-you-play-this-it-is-this:
  kit: duel
  text: "Return a card from your graveyard to your hand.\nAfter you play this, put it on top of your deck."
  given: [{you.discard: [rat]}]
  always: [{you.hand: [rat], you.deck: [subject]}]
do-this-for-each-is-in-all:
  kit: duel
  text: Gain 2 mana. Do this once for each Beast you control.
  given: [{you.in_play: [rat, wolf]}]
  always: [{you.mana: 4}]
repeat-this-for-each-is-more:
  kit: duel
  text: Gain 2 mana. Repeat this for each Beast you control.
  given: [{you.in_play: [rat, wolf]}]
  always: [{you.mana: 6}]
the-amount-discarded:
  kit: duel
  text: Discard your hand. Draw the amount discarded plus 1.
  given: [{you.hand: [urn], you.deck: [rat, wolf, ogre]}]
  always: [{you.hand: [rat, wolf]}]
what-both-players-have:
  kit: duel
  text: Gain 1 mana for each Relic you and your opponent have.
  given: [{you.in_play: [urn], opponent.in_play: [chalice]}]
  always: [{you.mana: 2}]
each-point-on-a-player:
  kit: duel
  text: Gain 1 life for each point of mana your opponent has.
  given: [{opponent.mana: 2}]
  always: [{you.life: 12}]
the-same-as-or-less:
  kit: duel
  text: Destroy all creatures with attack the same as or less than 2.
  given: [{opponent.in_play: [wolf, ogre]}]
  always: [{opponent.in_play: [ogre]}]
one-kind-of-a-list-is-not-enough:
  kit: duel
  text: If you have Beast, Wizard and Dragon cards, gain 1 mana.
  unread: true
