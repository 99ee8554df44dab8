# More model-written cards, of kinds that `contract.yaml` lacks. Its head says how a case is written.

# Cards that were looked at, drawn or revealed

reveal-until:
  kit: builder
  text: Reveal cards from your deck until you reveal a Victory card. Trash that card and discard the other cards.
  given: [{you.deck: [penny, porter, manor, cottage]}]
  always: [{trash: [manor], you.discard: [penny, porter], you.deck: [cottage]}]
  also: [{given: [{you.deck: [penny, porter]}], always: [{trash: [], you.discard: [penny, porter]}]}]
a-neighbour-picks-among-revealed-cards:
  kit: builder
  text: Reveal the top 2 cards of your deck. Your opponent chooses one of them. Trash it and put the other into your hand.
  given: [{you.deck: [penny, manor, jewel]}]
  one_of: [{trash: [penny], you.hand: [manor]}, {trash: [manor], you.hand: [penny]}]
three-cards-three-fates:
  kit: builder
  text: Look at the top 3 cards of your deck. Discard one of them. Put one of them into your hand. Trash the other one.
  given: [{you.deck: [penny, manor, jewel, porter]}]
  always: [{count(you.discard): 1, count(you.hand): 1, count(trash): 1, you.deck: [porter]}]
keep-one-of-the-drawn:
  kit: party
  text: Draw 2 cards. Keep one and discard the rest.
  given: [{you.hand: [pie], deck: [apple, bagel]}]
  one_of: [{you.hand: [pie, apple]}, {you.hand: [pie, bagel]}]
different-names:
  kit: builder
  text: Reveal your hand. Gain 1 favor per differently named card revealed.
  given: [{you.hand: [penny, penny, manor]}]
  always: [{you.favor: 2}]
choose-from-a-revealed-hand:
  kit: duel
  text: Your opponent reveals their hand. You choose a Spell from it. They discard that card.
  given: [{opponent.hand: [spark, gust, rat]}]
  one_of: [{opponent.discard: [spark]}, {opponent.discard: [gust]}]
search-for-two-kinds:
  kit: duel
  text: Search your deck for a Dragon and a Relic, and put them into your hand.
  given: [{you.deck: [rat, urn, drake]}]
  always: [{you.hand: [urn, drake], you.deck: [rat]}]
everyone-takes-one:
  kit: party
  text: Reveal the top 3 cards of the deck. Each player takes one.
  given: [{deck: [apple, bagel, pie, kazoo]}]
  always: [{count(you.hand): 1, count(left.hand): 1, count(right.hand): 1, deck: [kazoo]}]

# Whose card, and whose place

gained-on-to-their-own-deck:
  kit: builder
  text: Each other player gains a Cottage, putting it on top of their deck.
  given: [{opponent.deck: [penny]}]
  always: [top of opponent.deck = cottage, {opponent.discard: [], you.deck: []}]
discard-from-their-deck:
  kit: duel
  text: Discard the top card of your opponent's deck.
  given: [{opponent.deck: [rat, urn]}]
  always: [{opponent.discard: [rat], you.discard: []}]
take-control:
  kit: duel
  text: Gain control of an enemy Beast.
  given: [{opponent.in_play: [rat, ogre]}]
  always: [rat in you.in_play, {opponent.in_play: [ogre]}]
two-places-at-once:
  kit: builder
  text: Trash a Junk card from your hand or discard pile.
  given: [{you.hand: [weeds, penny], you.discard: [rubble]}]
  one_of: [{trash: [weeds]}, {trash: [rubble]}]
they-choose-what-to-give:
  kit: party
  text: Each other player must give you a Snack from their hand.
  given: [{left.hand: [apple, pie], right.hand: [kazoo]}]
  always: [{you.hand: [apple], left.hand: [pie], right.hand: [kazoo]}]
each-counts-their-own:
  kit: party
  text: Each player gains 1 chip for each card in their hand.
  given: [{left.hand: [apple, pie], right.hand: [kazoo]}]
  always: [{you.chips: 0, left.chips: 2, right.chips: 1}]
each-draws-what-they-discarded:
  kit: party
  text: Each other player discards their hand, then draws that many cards.
  given: [{left.hand: [apple, pie], right.hand: [kazoo], deck: [bagel, cookie, donut, bucket]}]
  always: [{left.hand: [bagel, cookie], right.hand: [donut]}]
a-command-after-each-player-is-yours:
  kit: party
  text: Each other player loses 1 chip, then draw a card.
  given: [{left.chips: 2, right.chips: 2, deck: [apple, bagel]}]
  always: [{left.chips: 1, right.chips: 1, you.hand: [apple], deck: [bagel]}]
you-and-another:
  kit: party
  text: You and an opponent each gain 3 chips.
  one_of: [{you.chips: 3, left.chips: 3, right.chips: 0}, {you.chips: 3, left.chips: 0, right.chips: 3}]
make-another-do-it:
  kit: party
  text: Make the player to your right discard a Prank.
  given: [{you.hand: [pie], right.hand: [kazoo, apple]}]
  always: [{you.hand: [pie], right.hand: [apple]}]
those-who-accept:
  kit: party
  text: Each opponent may move forward 1 space. For each player who does, gain 2 chips.
  always: [you.chips = 2 * (left.position + right.position)]
  possible: [{you.chips: 0}, {you.chips: 4}]
those-who-refuse:
  kit: party
  text: Each opponent may pay 1 chip. If they don't, they move back 2 spaces.
  given: [{left.chips: 1, left.position: 5, right.position: 5}]
  always: [{right.position: 3}]
  one_of: [{left.chips: 0, left.position: 5}, {left.chips: 1, left.position: 3}]

# Amounts and conditions

only-what-was-really-lost:
  kit: duel
  text: Your opponent loses 5 mana. Gain that much mana.
  given: [{opponent.mana: 2}]
  always: [{opponent.mana: 0, you.mana: 2}]
any-amount:
  kit: duel
  text: Pay any amount of mana. Your opponent loses that much life.
  given: [{you.mana: 2}]
  one_of: [{you.mana: 2, opponent.life: 10}, {you.mana: 1, opponent.life: 9}, {you.mana: 0, opponent.life: 8}]
more-than-you:
  kit: duel
  text: If your opponent controls more Relics than you, gain 3 mana.
  given: [{opponent.in_play: [urn]}]
  always: [{you.mana: 3}]
  also: [{given: [{opponent.in_play: [urn], you.in_play: [chalice]}], always: [{you.mana: 0}]}]
if-you-cannot:
  kit: party
  text: Discard a Prank. If you can't, move back 2 spaces.
  given: [{you.hand: [apple], you.position: 5}]
  always: [{you.position: 3}]
  also: [{given: [{you.hand: [pie], you.position: 5}], always: [{you.position: 5, you.hand: []}]}]
pay-or-suffer:
  kit: party
  text: Pay 3 chips or move back 1 space.
  given: [{you.chips: 2, you.position: 5}]
  always: [{you.chips: 2, you.position: 4}]
instead-with-a-bare-number:
  kit: party
  text: Draw a card. If you have no chips, draw 3 instead.
  given: [{deck: [apple, bagel, pie, kazoo]}]
  always: [{count(you.hand): 3}]
  also: [{given: [{you.chips: 1, deck: [apple, bagel, pie]}], always: [{count(you.hand): 1}]}]
if-that-destroys-it:
  kit: duel
  text: Deal 2 damage to an enemy creature. If it dies, gain 4 mana.
  given: [{opponent.in_play: [rat, ogre]}]
  one_of: [{opponent.discard: [rat], you.mana: 4}, {opponent.discard: [], you.mana: 0}]
other-than-the-target:
  kit: duel
  text: Deal 3 damage to an enemy creature and 1 damage to each other enemy creature.
  given: [{opponent.in_play: [ogre, drake]}]
  one_of: [{ogre.damage: 3, drake.damage: 1}, {ogre.damage: 1, drake.damage: 3}]
a-coin:
  kit: party
  text: Flip a coin. If heads, gain 4 chips. If tails, move forward 1 space.
  one_of: [{you.chips: 4, you.position: 0}, {you.chips: 0, you.position: 1}]

# Later, and for a while

now-and-next-turn:
  kit: builder
  text: "Now and at the start of your next turn: +1 Buy."
  given: [{you.plan: [subject]}]
  do: []
  turns: 5
  always: [{you.buys: 2, opponent.buys: 0}]
only-the-next-time:
  kit: duel
  text: The next time your opponent would take damage, prevent it.
  do: [play subject, do hurt with opponent and 3, do hurt with opponent and 1]
  always: [{opponent.life: 9}]
a-gift-misses-later-arrivals:
  kit: duel
  text: Give your Beasts +2 attack this turn.
  given: [{you.in_play: [rat], you.hand: [wolf]}]
  do: [play subject, play wolf]
  always: [{rat.attack: 3, wolf.attack: 2}]
each-turn-its-own-player:
  kit: duel
  text: At the start of each player's turn, that player gains 1 mana.
  turns: 3
  always: [{you.mana: 2, opponent.mana: 1}]
when-discarded-from-the-hand:
  kit: party
  text: If you discard this card, move forward 4 spaces.
  do: [Discard your hand.]
  always: [{you.position: 4}]
cannot-be-destroyed:
  kit: duel
  text: Your Relics can't be destroyed.
  given: [{you.in_play: [urn], opponent.in_play: [chalice]}]
  do: [play subject, Destroy all Relics.]
  always: [urn in you.in_play, chalice in opponent.discard]

# Wordings that tempt a wrong reading

a-bare-number-after-their-draw:
  kit: party
  text: The player to your left draws 2 cards and you draw 1.
  given: [{deck: [apple, bagel, pie]}]
  always: [{left.hand: [apple, bagel], you.hand: [pie]}]
draw-then-discard-any-card:
  kit: duel
  text: Draw 3 cards, then discard 1.
  given: [{you.hand: [urn], you.deck: [rat, wolf, ogre]}]
  possible: [{you.discard: [urn]}, {you.discard: [rat]}]
a-kind-among-the-revealed:
  kit: duel
  text: Reveal the top 3 cards of your deck. Put all Relics into your hand and the rest into your graveyard.
  given: [{you.deck: [rat, urn, spark, chalice]}]
  always: [{you.hand: [urn], you.discard: [rat, spark], you.deck: [chalice]}]
count-among-the-revealed:
  kit: duel
  text: Reveal your hand. Gain 2 mana for each Beast.
  given: [{you.hand: [rat, urn], you.in_play: [wolf], opponent.in_play: [ogre]}]
  always: [{you.mana: 2}]
back-to-the-pile-they-came-from:
  kit: duel
  text: Look at the top card of your opponent's deck. Put it on the bottom.
  given: [{opponent.deck: [rat, urn]}]
  always: [top of opponent.deck = urn, {you.deck: [], opponent.deck: [rat, urn]}]
a-colon-heads-lines-of-bonuses:
  kit: builder
  text: "+1 Coin\nAt the start of your next turn:\n+2 Buys\n+3 Actions"
  always: [{you.coins: 1, you.buys: 0, you.actions: 0}]
  also: [{given: [{you.plan: [subject]}], do: [], turns: 3, always: [{you.coins: 1, you.buys: 2, you.actions: 3}]}]
swap-one-for-one:
  kit: duel
  text: Swap one of your Relics with another player's creature.
  card: {type: Spell}
  given: [{you.in_play: [urn], opponent.in_play: [rat, ogre]}]
  one_of: [{opponent.in_play: [urn, rat]}, {opponent.in_play: [urn, ogre]}]
hands-pass-at-once:
  kit: party
  text: Everyone passes their hand to the right.
  given: [{you.hand: [apple], left.hand: [bagel], right.hand: [pie]}]
  always: [{right.hand: [apple], you.hand: [bagel], left.hand: [pie]}]
the-fewest-in-their-own-hand:
  kit: party
  text: The opponent with the fewest cards in hand gains 2 chips.
  given: [{left.hand: [bagel, apple], right.hand: [pie]}]
  always: [{left.chips: 0, right.chips: 2}]
or-more-if:
  kit: party
  text: Gain 1 chip, or 5 chips if you have no cards in hand.
  always: [{you.chips: 5}]
  also: [{given: [{you.hand: [pie]}], always: [{you.chips: 1}]}]
otherwise-after-several-results:
  kit: party
  text: Roll a die. On a 6, gain 5 chips. On a 1, move forward 3 spaces. Otherwise, gain 1 chip.
  one_of: [{you.chips: 5, you.position: 0}, {you.chips: 0, you.position: 3}, {you.chips: 1, you.position: 0}]
a-card-does-not-find-itself:
  kit: party
  text: Put the top card of the discard pile into your hand.
  given: [{discard: [pie]}]
  always: [{you.hand: [pie]}]
any-player-may:
  kit: party
  text: Any player may pay 1 chip to move forward 2 spaces.
  given: [{you.chips: 1, left.chips: 1}]
  possible: [{you.position: 2, left.position: 2}, {you.position: 0, left.position: 0}]
one-of-all-that-were-discarded:
  kit: party
  text: Each opponent discards a card. Put one of the discarded cards into your hand.
  given: [{left.hand: [apple], right.hand: [pie]}]
  one_of: [{you.hand: [apple]}, {you.hand: [pie]}]
its-controller-pays:
  kit: duel
  text: Exhaust an enemy creature unless its controller pays 1 mana.
  given: [{opponent.in_play: [ogre], opponent.mana: 1, you.mana: 1}]
  always: [{you.mana: 1}]
  one_of: [{opponent.mana: 0, ogre.exhausted: false}, {opponent.mana: 1, ogre.exhausted: true}]
the-graveyard-is-its-owners:
  kit: duel
  text: Put an enemy Relic into the graveyard.
  given: [{opponent.in_play: [urn]}]
  always: [{opponent.discard: [urn], you.discard: []}]
each-returns-their-own:
  kit: duel
  text: Each player returns a Relic to their hand.
  given: [{you.in_play: [urn], opponent.in_play: [chalice]}]
  always: [{you.hand: [urn], opponent.hand: [chalice]}]
two-verbs-one-object:
  kit: duel
  text: Exhaust and destroy an enemy Beast.
  given: [{you.in_play: [wolf], opponent.in_play: [rat, ogre]}]
  always: [{rat.exhausted: true, wolf.exhausted: false, ogre.exhausted: false, opponent.discard: [rat]}]
the-exception-is-fixed-first:
  kit: duel
  text: Destroy each enemy creature except the enemy creature with the most attack.
  given: [{opponent.in_play: [drake, rat, ogre]}]
  always: [{opponent.in_play: [drake]}]
a-different-one:
  kit: duel
  text: Deal 1 damage to an enemy creature. Deal 2 damage to a different enemy creature.
  given: [{opponent.in_play: [ogre, drake]}]
  one_of: [{ogre.damage: 1, drake.damage: 2}, {ogre.damage: 2, drake.damage: 1}]
a-trigger-sees-where-the-card-was:
  kit: duel
  text: Whenever a Relic in play is destroyed, gain 2 mana.
  given: [{opponent.in_play: [urn]}]
  do: [play subject, do destroy with urn]
  always: [{you.mana: 2}]
damage-is-a-loss-of-life:
  kit: duel
  text: Whenever you lose life, gain 1 mana.
  do: [play subject, do hurt with you and 3]
  always: [{you.mana: 1}]
a-bonus-for-attacking-counts-in-that-attack:
  kit: duel
  text: Whenever this attacks, it gets +3 attack this turn.
  card: {type: Creature, attack: 1, health: 1}
  do: [play subject, do strike with subject]
  always: [{opponent.life: 6}]
you-deal-damage:
  kit: duel
  text: Whenever you deal damage, gain 2 mana.
  do: [play subject, do hurt with opponent and 1]
  always: [{you.mana: 2}]
put-back-until:
  kit: builder
  text: Your opponent puts cards from their hand on top of their deck until they have 1 card in hand.
  given: [{opponent.hand: [penny, manor, jewel]}]
  always: [{count(opponent.hand): 1, count(opponent.deck): 2}]
each-player-and-what-they-control:
  kit: duel
  text: Each player gains 2 mana for each Relic they control.
  given: [{opponent.in_play: [urn, chalice]}]
  always: [{you.mana: 0, opponent.mana: 4}]
one-or-more-is-not-each: {kit: party, unread: true, text: "Whenever you draw one or more cards, gain 1 chip."}
