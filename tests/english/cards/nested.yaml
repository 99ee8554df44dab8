# Parts of the grammar within each other.

a-number-with-no-noun-after-a-verb:
  kit: builder
  text: "Discard any number of Treasures. +2 Coins per card discarded. If you discarded at least two, +1 Buy."
  given: [{you.hand: [penny, ingot, manor]}]
  one_of: [{count(you.discard): 0, you.coins: 0, you.buys: 0}, {count(you.discard): 1, you.coins: 2, you.buys: 0}, {you.discard: [penny, ingot], you.coins: 4, you.buys: 1}]
another-subject-leaves-the-loop:
  kit: builder
  text: "Each player draws a card. Then the player with the most cards in hand discards 2 cards."
  given: [{you.deck: [penny], opponent.deck: [ingot], opponent.hand: [manor, cottage]}]
  always: [{you.hand: [penny], count(opponent.hand): 1, count(opponent.discard): 2}]
  also: [{given: [{you.deck: [penny], opponent.deck: [ingot], you.hand: [manor]}], always: [{you.hand: [], opponent.hand: [ingot]}]}]
you-have-so-many-of-what-was-counted:
  kit: builder
  text: "+1 Coin for each Action card you have in play (including this). If you have 3 or more, +1 Buy."
  card: {type: Action}
  given: [{you.in_play: [porter, ruffian, penny], opponent.in_play: [tanner]}]
  always: [{you.coins: 3, you.buys: 1}]
  also: [{given: [{you.in_play: [porter], you.coins: 4}], always: [{you.coins: 6, you.buys: 0}]}]
the-rest-of-a-discard-pile:
  kit: builder
  text: "Put all Treasures costing 3 or less from your discard pile into your hand. Shuffle the rest of your discard pile into your deck."
  given: [{you.discard: [penny, ingot, jewel, cottage], you.deck: [manor]}]
  always: [{you.hand: [penny, ingot], you.discard: [], you.deck: [jewel, cottage, manor]}]
two-cards-in-one-place:
  kit: builder
  text: "If you have a Manor and a Jewel in your hand, gain 3 favor. Otherwise, draw a card."
  given: [{you.hand: [manor, jewel], you.deck: [penny]}]
  always: [{you.favor: 3, count(you.hand): 2}]
  also: [{given: [{you.hand: [manor], you.deck: [penny]}], always: [{you.favor: 0, you.hand: [manor, penny]}]}]
at-least-as-much-as:
  kit: builder
  text: "Discard a card. Your opponent discards a card that costs at least as much as it."
  given: [{you.hand: [ingot], opponent.hand: [penny, tanner, manor]}]
  always: [{you.discard: [ingot]}]
  one_of: [{opponent.discard: [tanner]}, {opponent.discard: [manor]}]
instead-and-more:
  kit: builder
  text: "If you would trash a Treasure, discard it instead and gain 1 favor."
  given: [{you.in_play: [subject], you.hand: [ingot, weeds]}]
  do: [play tanner]
  one_of: [{you.discard: [ingot], trash: [], you.favor: 1}, {trash: [weeds], you.favor: 0}]
revealing-none:
  kit: builder
  text: "Reveal any number of Victory cards from your hand. +1 Coin per card revealed. If you revealed none, draw a card."
  given: [{you.hand: [manor, cottage, penny], you.deck: [jewel]}]
  one_of: [{you.coins: 0, count(you.hand): 4}, {you.coins: 1, count(you.hand): 3}, {you.coins: 2, count(you.hand): 3}]
you-in-anothers-choice:
  kit: builder
  text: "Each opponent chooses one: they discard 2 cards; or you gain an Ingot."
  given: [{opponent.hand: [penny, manor], you.hand: [jewel]}]
  always: [{you.hand: [jewel]}]
  one_of: [{opponent.discard: [penny, manor], you.discard: []}, {opponent.discard: [], you.discard: [ingot]}]
a-price-per-resource:
  kit: builder
  text: "Gain a card costing up to 1 coin per favor you have. If it's an Attack, each other player discards a card."
  given: [{you.favor: 4, opponent.hand: [manor]}]
  always: [not manor in you.discard and not jewel in you.discard and (ruffian in you.discard) = (manor in opponent.discard)]
  possible: [{you.discard: [ruffian]}, {you.discard: [penny]}]
one-action-is-the-resource:
  kit: builder
  text: "Discard a Victory card: +2 Cards and +1 Action."
  given: [{you.hand: [manor, penny], you.deck: [ingot, jewel]}]
  possible: [{you.discard: [manor], you.hand: [penny, ingot, jewel], you.actions: 1}]
  also: [{given: [{you.hand: [penny], you.deck: [ingot]}], always: [{you.hand: [penny], you.actions: 0}]}]
more-for-each-reads-back:
  kit: duel
  text: "This creature has +1 attack for each Spell in your graveyard."
  card: {type: Creature, attack: 2, health: 5}
  given: [{you.discard: [spark, gust, rat]}]
  always: [{subject.attack: 4}]
  also: [{given: [{you.discard: [rat], opponent.discard: [spark]}], always: [{subject.attack: 2}]}]
ready-is-not-exhausted:
  kit: duel
  text: "If you would take damage, you may exhaust a ready friendly creature instead."
  card: {type: Relic}
  given: [{you.in_play: [subject, wolf]}]
  do: [do hurt with you and 3 for opponent]
  one_of: [{you.life: 7, wolf.exhausted: false}, {you.life: 10, wolf.exhausted: true}]
  also: [{do: [do hurt with opponent and 3], always: [{opponent.life: 7, wolf.exhausted: false}]}]
them-is-the-player:
  kit: duel
  text: "Put the top 3 cards of target opponent's deck into their graveyard. Deal 1 damage to them for each creature among those cards."
  given: [{opponent.deck: [rat, spark, wolf, ogre], opponent.discard: [drake]}]
  always: [{opponent.deck: [ogre], count(opponent.discard): 4, opponent.life: 8}]
that-player-is-the-owner:
  kit: duel
  text: "Put target enemy creature on top of its owner's deck. That player gains 2 life."
  given: [{opponent.in_play: [ogre], opponent.deck: [spark], you.in_play: [wolf], opponent.life: 5, you.life: 5}]
  always: [{top of opponent.deck: ogre, opponent.life: 7, you.life: 5}]
those-that-died-this-way:
  kit: duel
  text: "Deal 2 damage to each of two target creatures. Gain 1 life for each creature that died this way."
  given: [{opponent.in_play: [rat, ogre], you.in_play: [wolf]}]
  one_of: [{opponent.discard: [rat], ogre.damage: 2, wolf.damage: 0, you.life: 11}, {opponent.discard: [rat], wolf.damage: 2, ogre.damage: 0, you.life: 11}, {opponent.discard: [], ogre.damage: 2, wolf.damage: 2, you.life: 10}]
they-have-the-named-card:
  kit: party
  text: "Name a card and choose an opponent. If they have that card in their hand, they give it to you. Otherwise, draw a card."
  given: [{left.hand: [pie], right.hand: [apple], deck: [donut]}]
  one_of: [{you.hand: [pie], left.hand: []}, {you.hand: [apple], right.hand: []}, {you.hand: [donut], left.hand: [pie], right.hand: [apple]}]
who-revealed-what:
  kit: party
  text: "Each player reveals a card from their hand. Each player who revealed a Prank loses 2 chips."
  given: [{you.hand: [apple], left.hand: [pie], right.hand: [bagel, kazoo], you.chips: 3, left.chips: 3, right.chips: 3}]
  always: [{you.chips: 3, left.chips: 1}]
  one_of: [{right.chips: 3}, {right.chips: 1}]
the-largest-by-size:
  kit: party
  text: "Discard the largest Snack in your hand. Gain chips equal to its size."
  given: [{you.hand: [apple, cookie, bucket]}]
  always: [{you.hand: [apple, bucket], you.chips: 3}]
their-cards-where-none-stay-in-play:
  kit: party
  text: "Choose a player. That player discards all their Pranks and loses 1 chip for each."
  given: [{left.hand: [pie, kazoo, apple], right.hand: [bucket], left.chips: 5, right.chips: 5}]
  possible: [{left.hand: [apple], left.chips: 3, right.chips: 5}, {right.hand: [], right.chips: 4, left.chips: 5}]
  always: [left.chips = 2 + count(left.hand) and right.chips = 4 + count(right.hand)]
what-a-hand-contains:
  kit: party
  text: "Reveal your hand. If it contains only Snacks, gain 3 chips. If it contains a Prank, discard it."
  given: [{you.hand: [apple, bagel]}]
  always: [{you.chips: 3, count(you.hand): 2}]
  also: [{given: [{you.hand: [apple, pie]}], always: [{you.chips: 0}, not pie in you.hand]}]
a-verb-with-no-object-shares-none:
  kit: party
  text: "Choose an opponent. Until your next turn, that player can't move forward or draw cards."
  given: [{you.plan: [subject]}]
  do: []
  turns: 6
  always: [{you.position: 2}]
  one_of: [{left.position: 1, right.position: 2}, {left.position: 2, right.position: 1}]
two-chosen-players-swap:
  kit: party
  text: "Choose two players. They swap hands."
  given: [{you.hand: [apple], left.hand: [bagel], right.hand: [pie]}]
  one_of: [{you.hand: [bagel], left.hand: [apple]}, {you.hand: [pie], right.hand: [apple]}, {left.hand: [pie], right.hand: [bagel]}]
three-cards-in-one-place:
  kit: party
  text: "If you have an Apple, a Bagel, and a Cookie in play, you win the game. If not, draw a card."
  given: [{you.in_play: [apple, bagel, cookie]}]
  always: [you.won]
  also: [{given: [{you.in_play: [apple, bagel], left.in_play: [cookie], deck: [pie]}], always: [not you.won, {you.hand: [pie]}]}]
as-many-as-you:
  kit: party
  text: "Discard all but one card from your hand. Then each other player draws until they have as many cards in hand as you."
  given: [{you.hand: [apple, pie, bagel], right.hand: [donut], deck: [kazoo, cookie]}]
  always: [{count(you.hand): 1, left.hand: [kazoo], right.hand: [donut]}]
a-cost-to-make-another-act:
  kit: party
  text: "Discard a Prank to make an opponent move back 4 spaces. If it was a Pie, they also lose 1 chip."
  given: [{you.hand: [pie, kazoo], left.position: 5, right.position: 5, left.chips: 2, right.chips: 2}]
  possible: [{you.hand: [kazoo], left.position: 1, left.chips: 1, right.position: 5}, {you.hand: [pie], right.position: 1, right.chips: 2}]
  also: [{given: [{you.hand: [apple], left.position: 5, right.position: 5}], always: [{left.position: 5, right.position: 5}]}]
each-other-opponent:
  kit: party
  text: "A random opponent gains 3 chips. Each other opponent draws a card."
  given: [{deck: [apple, pie]}]
  always: [{you.hand: []}]
  one_of: [{left.chips: 3, left.hand: [], right.hand: [apple]}, {right.chips: 3, right.hand: [], left.hand: [apple]}]
a-case-instead-and-more:
  kit: party
  text: "Move forward 2 spaces. If you have no cards in hand, move forward 5 spaces instead and draw a card."
  given: [{deck: [apple]}]
  always: [{you.position: 5, you.hand: [apple]}]
  also: [{given: [{deck: [apple], you.hand: [pie]}], always: [{you.position: 2, you.hand: [pie]}]}]
everyone-with:
  kit: party
  text: "All players pass their hands to the left. Then everyone with no cards in hand draws a card."
  given: [{you.hand: [apple, pie], left.hand: [bagel], deck: [donut, cookie]}]
  always: [{left.hand: [apple, pie], right.hand: [bagel], you.hand: [donut]}]
a-smaller-gain:
  kit: fray
  text: If you would gain gold, gain 1 less gold instead.
  given: [{you.gold: 3}]
  do: [play subject, gain 1 gold, gain 3 gold]
  always: [{you.gold: 5}]
a-greater-gain:
  kit: fray
  text: Whenever an opponent would lose life, they lose 1 more instead.
  do: [play subject, play raid]
  always: [{left.life: 6}]
less-than-nothing-said: {kit: fray, unread: true, text: Gain 1 less gold.}
removing-a-resource:
  kit: fray
  text: Remove all your gold.
  given: [{you.gold: 3}]
  always: [{you.gold: 0}]
an-opponents-card:
  kit: fray
  text: Destroy an opponent's Beast.
  given: [{right.in_play: [rat], you.in_play: [wolf]}]
  always: [{right.discard: [rat]}]
a-singular-for-all:
  kit: fray
  text: Your Beast cost 1 less.
  given: [{you.hand: [wolf], left.hand: [rat]}]
  always: [{wolf.cost: 1, rat.cost: 1}]
a-price-for-playing:
  kit: fray
  text: To play a Beast, pay gold equal to its cost.
  given: [{you.hand: [wolf, rat], you.gold: 2}]
  do: [play subject, play wolf]
  always: [{you.gold: 0}, "not can(play, rat)"]
a-bans-amount-stays-in-it: {kit: duel, unread: true, text: "You can't gain life this turn. Gain 1 mana for each."}
