# Groups of players and cards, and what is left over from them.

those-who-do:
  kit: builder
  text: "Each player may discard a Treasure. Those who do draw 2 cards."
  card: {type: Action, cost: 4}
  given: [{you.hand: [penny], opponent.hand: [manor], you.deck: [jewel, ingot, weeds], opponent.deck: [cottage, rubble]}]
  do: [play subject]
  always: [{opponent.hand: [manor]}]
  one_of: [{you.hand: [penny]}, {you.hand: [jewel, ingot], you.discard: [penny]}]
a-replacement-while:
  kit: builder
  text: "If you would gain a card while you have no coins, gain 2 coins instead."
  card: {type: Action, cost: 4}
  given: [{you.in_play: [subject]}]
  do: [play almoner, play thatcher]
  always: [{you.coins: 2, you.discard: [cottage]}]
the-highest-among-them:
  kit: builder
  text: "+1 Buy\nTrash the top 2 cards of your deck. Gain coins equal to the highest cost among them."
  card: {type: Action, cost: 4}
  given: [{you.deck: [ingot, manor, jewel]}]
  do: [play subject]
  always: [{you.coins: 5, you.buys: 1, trash: [ingot, manor]}]
whoever-revealed-the-dearest:
  kit: builder
  text: "Each player reveals a card from their hand. Whoever revealed the most expensive card gains 2 favor."
  card: {type: Action, cost: 4}
  given: [{you.hand: [ingot], opponent.hand: [manor]}]
  do: [play subject]
  always: [{you.favor: 0, opponent.favor: 2}]
  also: [{given: [{you.hand: [jewel], opponent.hand: [manor]}], do: [play subject], always: [{you.favor: 2, opponent.favor: 0}]}]
the-dearest-one:
  kit: builder
  text: "Reveal the top 3 cards of your deck. Discard the most expensive one and put the others into your hand."
  card: {type: Action, cost: 4}
  given: [{you.deck: [penny, manor, ingot, jewel]}]
  do: [play subject]
  always: [{you.discard: [manor], you.hand: [penny, ingot], you.deck: [jewel]}]
repeat-this-once:
  kit: builder
  text: "You may trash a Junk card from your hand for +2 Coins. You may repeat this once."
  card: {type: Action, cost: 4}
  given: [{you.hand: [weeds, rubble, penny]}]
  do: [play subject]
  one_of: [{you.coins: 0, count(trash): 0}, {you.coins: 2, count(trash): 1}, {you.coins: 4, trash: [weeds, rubble]}]
the-difference:
  kit: builder
  text: "If your opponent has more cards in hand than you, draw cards equal to the difference. Then discard a card."
  card: {type: Action, cost: 4}
  given: [{you.hand: [penny], opponent.hand: [penny, manor, weeds], you.deck: [ingot, jewel, cottage]}]
  do: [play subject]
  always: [{count(you.hand): 2, you.deck: [cottage]}]
one-fewer-than:
  kit: builder
  text: "Discard your hand, then draw one card fewer than you discarded. +1 Action."
  card: {type: Action, cost: 4}
  given: [{you.hand: [penny, weeds, rubble], you.deck: [manor, jewel, ingot]}]
  do: [play subject]
  always: [{you.hand: [manor, jewel], you.actions: 1}]
at-least-so-much-damage:
  kit: duel
  text: "If you would take 3 or more damage, you take 2 damage instead."
  card: {type: Relic, cost: 2}
  given: [{you.in_play: [subject]}]
  do: [do hurt with you and 5, do hurt with you and 1, do hurt with opponent and 4]
  always: [{you.life: 7, opponent.life: 6}]
that-much-minus:
  kit: duel
  text: "If this creature would take damage while it is ready, it takes that much damage minus 1 instead."
  card: {type: Creature, cost: 3, attack: 2, health: 5}
  given: [{you.in_play: [subject]}]
  do: [do wound with subject and 2, do exhaust with subject, do wound with subject and 2]
  always: [{subject.damage: 3}]
the-rest-were-not-chosen:
  kit: duel
  text: "Each player chooses a creature they control, then destroys the rest."
  card: {type: Spell, cost: 2}
  given: [{you.in_play: [rat, wolf, urn], opponent.in_play: [ogre, drake]}]
  do: [play subject]
  always: [{count(you.discard): 1, count(opponent.discard): 1}, urn in you.in_play]
  possible: [{you.discard: [rat], opponent.discard: [drake]}, {you.discard: [wolf], opponent.discard: [ogre]}]
otherwise-after-while:
  kit: duel
  text: "As long as you control no other creatures, this gets +3 attack. Otherwise, it can't attack."
  card: {type: Creature, cost: 3, attack: 2, health: 5}
  given: [{you.in_play: [subject, urn], opponent.in_play: [ogre]}]
  do: [do strike with subject]
  always: [{opponent.life: 5}]
  also: [{given: [{you.in_play: [subject, rat], opponent.in_play: [ogre]}], do: [do strike with subject], always: [{opponent.life: 10, subject.attack: 2}]}]
set-aside-until-this-leaves:
  kit: duel
  text: "Arrival: Set aside an enemy creature until this leaves play."
  card: {type: Creature, cost: 3, attack: 2, health: 5}
  given: [{opponent.in_play: [ogre]}]
  do: [play subject]
  always: [{opponent.in_play: [], opponent.discard: []}]
  also: [{given: [{opponent.in_play: [ogre]}], do: [play subject, do destroy with subject], always: [{opponent.in_play: [ogre]}]}]
a-sentence-after-the-next-card:
  kit: duel
  text: "The next creature you play this turn costs 2 less. Draw a card."
  card: {type: Spell, cost: 2}
  given: [{you.hand: [ogre, drake, gust], you.deck: [urn]}]
  do: [play subject]
  always: [{ogre.cost: 4, gust.cost: 3, count(you.hand): 4}]
  also: [{given: [{you.hand: [ogre, drake, gust], you.deck: [urn]}], do: [play subject, play ogre], always: [{drake.cost: 5}]}]
more-damage-needs-no-instead:
  kit: duel
  text: "If your opponent would take damage during your turn, they take 1 additional damage."
  card: {type: Relic, cost: 2}
  given: [{you.in_play: [subject, wolf], opponent.in_play: [ogre]}]
  do: [do strike with wolf, do hurt with you and 2, do wound with ogre and 1]
  always: [{opponent.life: 7, you.life: 8, ogre.damage: 1}]
one-or-more-once-a-turn:
  kit: duel
  text: "Whenever one or more enemy creatures die, gain 1 mana. This ability triggers only once each turn."
  card: {type: Relic, cost: 2}
  given: [{you.in_play: [subject, rat], opponent.in_play: [ogre, drake]}]
  do: [do destroy with ogre, do destroy with drake]
  always: [{you.mana: 1}]
  also: [{given: [{you.in_play: [subject, rat], opponent.in_play: [ogre, drake]}], do: [do destroy with rat], always: [{you.mana: 0}]}]
those-who-do-and-do-not:
  kit: duel
  text: "Each player may pay 3 life. Each player who does draws two cards. Each player who doesn't discards a card."
  card: {type: Spell, cost: 2}
  given: [{you.hand: [urn], you.deck: [spark, gust], opponent.life: 2, opponent.hand: [rat]}]
  do: [play subject]
  always: [{opponent.discard: [rat], opponent.life: 2}]
  one_of: [{you.life: 7, count(you.hand): 3}, {you.life: 10, you.hand: []}]
for-each-after-a-duration:
  kit: duel
  text: "Pay any amount of life. Each enemy creature gets -1 attack this turn for each life paid."
  card: {type: Spell, cost: 2}
  given: [{you.life: 2, opponent.in_play: [drake], you.in_play: [wolf]}]
  do: [play subject]
  always: [{wolf.attack: 2}, drake.attack = 3 + you.life]
  possible: [{you.life: 1}, {you.life: 2}]
may-unless:
  kit: duel
  text: "Whenever an opponent invokes a Spell, you may draw a card unless that player pays 2 mana."
  card: {type: Relic, cost: 2}
  given: [{you.in_play: [subject], you.deck: [rat], opponent.hand: [spark], opponent.mana: 2}]
  do: [play spark for opponent]
  one_of: [{opponent.mana: 0, you.hand: []}, {opponent.mana: 2, you.hand: [rat]}, {opponent.mana: 2, you.hand: []}]
  also: [{given: [{you.in_play: [subject], you.deck: [rat], opponent.hand: [wolf], opponent.mana: 2}], do: [play wolf for opponent], always: [{opponent.mana: 2, you.hand: []}]}]
choosing-not-to:
  kit: duel
  text: "Your opponent may take 4 damage. If they choose not to, destroy up to one creature they control and draw a card."
  card: {type: Spell, cost: 2}
  given: [{opponent.in_play: [ogre], you.deck: [urn]}]
  do: [play subject]
  one_of: [{opponent.life: 6, you.hand: [], opponent.discard: []}, {opponent.life: 10, you.hand: [urn], opponent.discard: [ogre]}, {opponent.life: 10, you.hand: [urn], opponent.discard: []}]
the-other-players:
  kit: party
  text: "Each player may discard a Snack. Those who did move forward 3 spaces. The others lose 1 chip."
  given: [{left.hand: [apple], right.hand: [pie], you.chips: 2, left.chips: 2, right.chips: 2}]
  do: [play subject]
  always: [{you.chips: 1, right.chips: 1, right.position: 0}]
  one_of: [{left.position: 3, left.chips: 2}, {left.position: 0, left.chips: 1}]
everyone-else-includes-you:
  kit: party
  text: "Choose an opponent. They draw 2 cards, and everyone else gains 1 chip."
  given: [{deck: [apple, pie]}]
  do: [play subject]
  always: [{you.chips: 1}]
  one_of: [{count(left.hand): 2, left.chips: 0, right.chips: 1}, {count(right.hand): 2, right.chips: 0, left.chips: 1}]
each-ones-own-roll:
  kit: party
  text: "Each player rolls a die. Everyone who rolled 4 or more gains 2 chips. Everyone else moves back 1 space."
  given: [{you.position: 3, left.position: 3, right.position: 3}]
  do: [play subject]
  always: [every((p.chips = 2 and p.position = 3) or (p.chips = 0 and p.position = 2) for p in everyone)]
  possible: [{you.chips: 2, left.chips: 0, right.chips: 2}, {you.chips: 0, left.chips: 0, right.chips: 0}]
a-ban-on-the-leader:
  kit: party
  text: "The player with the highest position can't move forward. At the end of your turn, discard this unless you pay 1 chip."
  given: [{you.in_play: [subject], left.position: 5}]
  do: [do advance with 2 for left, do advance with 2 for right]
  always: [{left.position: 5, right.position: 2}]
  also: [{given: [{you.in_play: [subject], left.position: 5}], do: [], turns: 1, always: [{discard: [subject]}]}]
you-both:
  kit: party
  text: "Whenever you draw a Snack of size 3 or more, you may give it to an opponent. If you do, you both move forward 2 spaces."
  given: [{you.in_play: [subject], deck: [donut]}]
  do: [play rummage]
  one_of: [{you.hand: [donut], you.position: 0}, {left.hand: [donut], you.position: 2, left.position: 2, right.position: 0}, {right.hand: [donut], you.position: 2, right.position: 2, left.position: 0}]
  also: [{given: [{you.in_play: [subject], deck: [bucket]}], do: [play rummage], always: [{you.hand: [bucket], you.position: 0}]}]
nobody-discards:
  kit: party
  text: "Name a Snack. Each opponent who has it must discard it. If nobody discards, draw a card."
  given: [{left.hand: [apple, pie], deck: [kazoo]}]
  do: [play subject]
  one_of: [{left.hand: [pie], you.hand: []}, {left.hand: [apple, pie], you.hand: [kazoo]}]
a-delay-within-a-case:
  kit: fray
  text: If you control a Beast, gain 1 life, and at the end of this turn, gain 2 gold.
  turns: 1
  always: [{you.gold: 0}]
another-that-is-like-this:
  kit: fray
  card: {banner: red}
  text: Discard a card. If you control another card that shares a banner with this, gain 2 gold.
  given: [{you.hand: [urn]}]
  always: [{you.gold: 0}]
either-anew-for-each:
  kit: fray
  text: Gain 1 gold or 1 life for each Beast you control.
  given: [{you.in_play: [rat, wolf]}]
  possible: [{you.gold: 1, you.life: 11}]
played-before-or-after:
  kit: fray
  text: If you play or have played a Beast this turn, gain 2 gold.
  given: [{you.hand: [rat, wolf]}]
  do: [play subject, play rat, play wolf]
  always: [{you.gold: 2}]
  also: [{do: [play rat, play subject, play wolf], always: [{you.gold: 2}]}]
do-not-is-said-to-you:
  kit: fray
  text: Do not draw cards this turn.
  given: [{you.deck: [rat]}]
  do: [play subject, draw 1]
  always: [{you.hand: []}]
they-do-one-or-the-other:
  kit: fray
  text: All other players discard a Relic or lose 1 life.
  always: [{you.life: 10}]
  possible: [{left.life: 9}]
so-many-left-is-exact:
  kit: fray
  card: {attack: 1}
  text: This has +3 attack while you have 1 life left.
  always: [{subject.attack: 1}]
  also: [{given: [{you.life: 1}], always: [{subject.attack: 4}]}]
choosing-from-a-deck:
  kit: fray
  text: Choose a card from your deck and put it into your hand.
  given: [{you.deck: [rat, wolf]}]
  one_of: [{you.hand: [rat]}, {you.hand: [wolf]}]
a-bare-kind-after-a-discard: {kit: fray, unread: true, text: Discard your hand. Gain 1 gold for each Beast.}
everything-else:
  kit: fray
  text: Reveal the top 3 cards of your deck. Put a Relic into your hand and discard everything else.
  given: [{you.deck: [rat, urn, wolf]}]
  always: [{you.hand: [urn], you.discard: [rat, wolf]}]
minus-for-each:
  kit: fray
  text: Gain 4 gold, minus 1 for each Beast you control.
  given: [{you.in_play: [rat]}]
  always: [{you.gold: 3}]
one-does-or-none-do:
  kit: fray
  text: Each opponent may discard a card. If at least one does, gain 1 life. If none do, gain 2 gold.
  given: [{left.hand: [rat]}]
  one_of: [{you.life: 11, you.gold: 0}, {you.life: 10, you.gold: 2}]
worth-twice-over:
  kit: fray
  text: "1 VP for each Beast you control.\n2 VP for each Relic you control."
  given: [{you.in_play: [rat, urn]}]
  always: [{subject.vp: 3}]
more-than-nothing: {kit: fray, unread: true, text: "When this dies, deal 1 more damage."}
a-spell-gives-once:
  kit: fray
  card: {type: Spell}
  text: Your creatures get +1 attack.
  given: [{you.in_play: [rat]}]
  do: [play subject, move subject to you.discard]
  always: [{rat.attack: 2}]
so-many-were-played:
  kit: fray
  text: Gain 2 gold if at least 2 other cards were played this turn.
  given: [{you.hand: [rat, wolf]}]
  do: [play rat, play wolf, play subject]
  always: [{you.gold: 2}]
  also: [{do: [play rat, play subject], always: [{you.gold: 0}]}]
back-to-the-players-hands:
  kit: fray
  text: Return all creatures to the players' hands.
  given: [{you.in_play: [rat], left.in_play: [wolf]}]
  always: [{you.hand: [rat], left.hand: [wolf]}]
a-hand-or-the-top-of-a-pile:
  kit: fray
  text: Trash a card in your hand or on top of your discard pile.
  given: [{you.hand: [rat], you.discard: [wolf, ogre]}]
  one_of: [{you.hand: [], you.discard: [wolf, ogre]}, {you.hand: [rat], you.discard: [ogre]}]
played-with-a-flag:
  kit: fray
  text: Play a Beast from your discard pile tired.
  given: [{you.discard: [rat]}]
  always: [rat in you.in_play, {rat.tired: true}]
an-offer-that-looks-back:
  kit: builder
  text: Trash a card. You may gain a card from any supply pile that costs exactly 3 more than the trashed card.
  given: [{you.hand: [penny]}]
  possible: [{you.discard: []}, count(you.discard) = 1]
a-bullet-of-two-sentences:
  kit: fray
  text: "Choose one:\n- Gain 1 gold. Gain 1 life.\n- Gain 3 gold."
  one_of: [{you.gold: 1, you.life: 11}, {you.gold: 3, you.life: 10}]
a-list-after-a-semicolon:
  kit: fray
  text: "Choose 1;\n- Gain 1 life.\n- Gain 3 gold."
  one_of: [{you.gold: 0, you.life: 11}, {you.gold: 3, you.life: 10}]
rounding-before-the-cards:
  kit: fray
  text: Discard half (rounded up) of the cards in your hand.
  given: [{you.hand: [rat, wolf, urn]}]
  always: [{count(you.hand): 1}]
one-higher-than-that-card:
  kit: fray
  text: Discard a card. Destroy each creature with attack 1 higher than the discarded card.
  given: [{you.hand: [rat], left.in_play: [wolf, ogre]}]
  always: [{left.in_play: [ogre]}]
starting-with-you-in-the-middle:
  kit: fray
  text: Each player, starting with you, gains 1 gold.
  always: [{you.gold: 1, right.gold: 1}]
identical-cards:
  kit: builder
  text: Discard two identical cards. If you do, +3 Coins.
  given: [{you.hand: [penny, manor]}]
  always: [{you.coins: 0}]
  also: [{given: [{you.hand: [penny, penny]}], always: [{you.coins: 3}]}]
those-drawn-this-way-cost-less:
  kit: fray
  text: Draw 2 cards. All Beasts drawn this way cost 1 less.
  given: [{you.deck: [wolf, ogre]}]
  always: [{wolf.cost: 1, ogre.cost: 6}]
a-games-verb-finds-your-cards-in-play:
  kit: fray
  text: Tire one of your opponent's cards.
  given: [{left.in_play: [rat], left.hand: [wolf]}]
  always: [{rat.tired: true}]
