# More model-written cards. The head of `contract.yaml` says how a case is written.

# Abilities that are used, or given

a-cost-on-itself-waits-to-be-used:
  kit: fray
  text: "Tire: Gain 2 gold."
  always: [{you.gold: 0}]
  also: [{do: [play subject, do use with subject, do use with subject], always: [{you.gold: 2, subject.tired: true}]}]
two-costs-are-paid-together:
  kit: fray
  text: "2 gold, tire this: Gain 3 life. Then gain 1 life."
  given: [{you.gold: 2}]
  do: [play subject, do use with subject]
  always: [{you.gold: 0, you.life: 14, subject.tired: true}]
  also: [{given: [{you.gold: 1}], always: [{you.gold: 1, you.life: 10, subject.tired: false}]}]
a-price-and-a-colon-is-an-ability-where-cards-can-be-used:
  kit: fray
  text: "Pay 1 gold: Gain 2 life."
  given: [{you.gold: 3}]
  do: [play subject, do use with subject, do use with subject]
  always: [{you.gold: 1, you.life: 14}]
once-per-turn:
  kit: fray
  text: Once per turn, you may gain 1 gold.
  do: [play subject, do use with subject, do use with subject]
  always: [{you.gold: 1}]
on-your-turn-you-may:
  kit: fray
  text: During your turn, you may lose 1 life to gain 1 gold.
  do: [play subject, do use with subject]
  always: [{you.gold: 1, you.life: 9}]
nothing-is-used-in-a-game-without-that-action:
  kit: duel
  text: Once per turn, you may gain 1 mana.
  unread: true
an-ability-is-given-to-one-card:
  kit: fray
  text: "Give a creature “Farewell: Gain 3 gold.”"
  given: [{left.in_play: [rat]}]
  do: [play subject, move wolf to you.in_play, do destroy with wolf, do destroy with rat]
  always: [{left.gold: 3, you.gold: 0}]
a-keyword-is-given-to-a-kind:
  kit: fray
  text: Your Beasts have Thirst.
  given: [{you.in_play: [rat, ogre]}]
  do: [play subject, do strike with rat, do strike with ogre]
  always: [{you.life: 12}]
a-keyword-is-given-for-a-turn:
  kit: fray
  text: Target creature gains Thirst until end of turn.
  given: [{you.in_play: [rat]}]
  do: [play subject, do strike with rat]
  always: [{you.life: 12}]
a-given-ability-of-each-turn:
  kit: fray
  text: Beasts have “At the end of your turn, this gains +1 attack.”
  given: [{you.in_play: [rat, ogre], left.in_play: [wolf]}]
  turns: 1
  always: [{rat.attack: 2, ogre.attack: 4, wolf.attack: 2}]

# Being unaffected

unaffected-by-an-assault:
  kit: fray
  text: When another player plays an Assault, you may first reveal this from your hand, to be unaffected by it.
  given: [{left.hand: [raid]}]
  do: [play raid for left]
  one_of: [{you.life: 10, right.life: 7}, {you.life: 7, right.life: 7}]
being-unaffected-ends-with-that-play:
  kit: fray
  text: While this is in play, when another player plays an Assault, it doesn't affect you.
  given: [{left.hand: [raid]}]
  do: [play subject, play raid for left, move subject to you.discard, move raid to left.hand, play raid for left]
  always: [{you.life: 7, right.life: 4}]

# Who deals it

this-deals-what-its-number-says:
  kit: fray
  text: Whenever this deals damage, gain that much gold.
  card: {attack: 3}
  given: [{you.in_play: [rat], you.hand: [dart]}]
  do: [play subject, do strike with subject, do strike with rat, play dart]
  always: [{you.gold: 3}]
spells-deal-more:
  kit: fray
  text: Your Spells deal 1 extra damage.
  given: [{you.in_play: [rat], you.hand: [dart]}]
  do: [play subject, do strike with rat, play dart]
  always: [{left.life: 6}]
damage-dealt-is-reduced:
  kit: fray
  text: Damage dealt to you is reduced by 1.
  do: [play subject, do hurt with you and 3, do hurt with left and 3]
  always: [{you.life: 8, left.life: 7}]
all-damage-is-prevented:
  kit: fray
  text: Prevent all damage that would be dealt this turn.
  given: [{you.in_play: [wolf]}]
  do: [play subject, do hurt with left and 3, do wound with wolf and 1]
  always: [{left.life: 10, wolf.damage: 0}]
more-damage-has-the-same-target:
  kit: fray
  text: Deal 1 damage to any target. If you have a Relic, deal 2 more damage.
  given: [{you.in_play: [urn], left.in_play: [ogre]}]
  one_of: [{ogre.damage: 3}, {left.life: 7}, {right.life: 7}, {you.life: 7}]
itself-is-the-subject:
  kit: fray
  text: Target creature deals damage to itself equal to its attack.
  given: [{left.in_play: [wolf]}]
  always: [{wolf.damage: 2}]
you-attack-when-your-card-does:
  kit: fray
  text: If you attacked this turn, gain 2 gold.
  given: [{you.in_play: [rat]}]
  always: [{you.gold: 0}]
  also: [{do: [do strike with rat, play subject], always: [{you.gold: 2}]}]

# Cards in a row

neighbours-of-a-card-that-dies:
  kit: fray
  text: Deal 2 damage to a Rat and 1 damage to adjacent creatures.
  given: [{left.in_play: [wolf, rat, pikeman, ogre]}]
  always: [rat in left.discard, {wolf.damage: 1, pikeman.damage: 1, ogre.damage: 0}]
neighbours-of-this:
  kit: fray
  text: Adjacent creatures have +1 attack.
  given: [{you.in_play: [wolf, rat]}]
  always: [{wolf.attack: 3, rat.attack: 1}]

# Cards that are yet to come, and their prices

the-next-card-that-is-hired:
  kit: fray
  text: You may put the next Beast you hire this turn on top of your deck.
  given: [{stalls: [rat, wolf, pikeman], you.gold: 9}]
  do: [play subject, do hire with pikeman, do hire with rat, do hire with wolf]
  one_of: [{you.deck: [rat]}, {you.deck: []}]
all-that-are-hired-this-turn:
  kit: fray
  text: Put Beasts you hire this turn into your hand.
  given: [{stalls: [rat, wolf, pikeman], you.gold: 9}]
  do: [play subject, do hire with pikeman, do hire with rat, do hire with wolf]
  always: [{you.hand: [rat, wolf]}]
the-next-one-is-cheaper:
  kit: fray
  text: You pay 1 less for the next creature you hire this turn.
  given: [{stalls: [wolf, pikeman], you.gold: 9}]
  do: [play subject, do hire with pikeman, do hire with wolf]
  always: [{you.gold: 5}]
the-first-one-each-turn-is-cheaper:
  kit: fray
  text: The first creature you hire each turn costs 1 less.
  given: [{stalls: [wolf, pikeman], you.gold: 9}]
  do: [play subject, do hire with pikeman, do hire with wolf]
  always: [{you.gold: 5}]
for-free:
  kit: fray
  text: Hire a creature costing 3 or less for free and put it into your hand.
  given: [{stalls: [ogre, pikeman], you.gold: 1}]
  always: [{you.gold: 1, you.hand: [pikeman], pikeman.cost: 3}]
for-less:
  kit: fray
  text: Hire a creature for 2 less.
  given: [{stalls: [ogre], you.gold: 4}]
  always: [{you.gold: 0, you.discard: [ogre], ogre.cost: 6}]
your-second-of-a-turn:
  kit: fray
  text: Whenever you play your second Beast each turn, gain 1 gold.
  given: [{you.hand: [rat, wolf, ogre]}]
  do: [play subject, play rat, play ogre]
  always: [{you.gold: 0}]
  also: [{do: [play subject, play rat, play wolf], always: [{you.gold: 1}]}]

# Likeness

sharing-a-type:
  kit: fray
  text: Discard a card. Destroy each card that shares a type with it.
  given: [{you.hand: [rat], left.in_play: [ogre, urn]}]
  always: [{left.in_play: [urn]}]
a-chosen-word:
  kit: fray
  text: Choose a banner. Destroy all creatures of that banner.
  given: [{left.in_play: [rat, wolf, pikeman]}]
  one_of: [{left.in_play: [wolf]}, {left.in_play: [rat, pikeman]}, {count(left.in_play): 3}]
different-words:
  kit: fray
  text: Gain 1 gold for each different banner among cards you control.
  given: [{you.in_play: [rat, wolf, pikeman, urn], left.in_play: [ogre]}]
  always: [{you.gold: 2}]
all-different-names:
  kit: builder
  text: Reveal your hand. If the revealed cards all have different names, gain 2 coins.
  given: [{you.hand: [penny, manor]}]
  always: [{you.coins: 2}]
  also: [{given: [{you.hand: [penny, penny]}], always: [{you.coins: 0}]}]
odd-and-damaged:
  kit: fray
  text: Destroy each damaged creature with an odd cost.
  given: [{left.in_play: [rat, wolf, pikeman], rat.damage: 1, wolf.damage: 1}]
  always: [{left.discard: [rat]}]
a-named-card-is-given-by-whoever-has-one:
  kit: fray
  text: Name a Relic. If another player has it, they must give it to you.
  given: [{right.hand: [urn, rat]}]
  always: [{you.hand: [urn]}]

# Numbers on cards

counters-move:
  kit: fray
  text: Move up to 2 damage from a friendly creature to an enemy creature.
  given: [{you.in_play: [wolf], left.in_play: [ogre], wolf.damage: 1}]
  one_of: [{wolf.damage: 1, ogre.damage: 0}, {wolf.damage: 0, ogre.damage: 1}]
all-of-a-cards-number:
  kit: fray
  text: Heal all damage from a creature.
  given: [{you.in_play: [ogre], ogre.damage: 3}]
  always: [{ogre.damage: 0}]
counters-that-were-removed:
  kit: fray
  text: This enters play with 3 sparks on it. At the end of your turn, remove all sparks from this, then gain 1 gold for each spark removed.
  turns: 1
  always: [{you.gold: 3, subject.sparks: 0}]
two-numbers-swap:
  kit: fray
  text: Swap a creature's attack and health.
  given: [{left.in_play: [pikeman]}]
  always: [{pikeman.attack: 6, pikeman.health: 1}]
two-numbers-of-one-pick:
  kit: fray
  text: Set a creature's attack and health to 3.
  given: [{left.in_play: [rat, ogre]}]
  one_of: [{rat.attack: 3, rat.health: 3, ogre.attack: 4}, {ogre.attack: 3, ogre.health: 3, rat.attack: 1}]
x-is-settled-when-the-card-is-played:
  kit: fray
  text: Target creature gets +X/+0 until end of turn, where X is the number of cards in your hand.
  given: [{you.in_play: [rat], you.hand: [urn, wolf]}]
  do: [play subject, move urn to you.discard]
  always: [{rat.attack: 3}]
x-is-what-is-paid:
  kit: fray
  text: Pay X gold to gain X life.
  given: [{you.gold: 1}]
  one_of: [{you.gold: 1, you.life: 10}, {you.gold: 0, you.life: 11}]
only-the-second-gain-is-for-each:
  kit: fray
  text: Gain 2 gold, +1 gold for each Beast you control.
  given: [{you.in_play: [rat, wolf, ogre]}]
  always: [{you.gold: 4}]
a-card-that-lies-on-another:
  kit: fray
  text: Play on a creature. It has +2 attack.
  given: [{you.in_play: [rat]}]
  always: [{rat.attack: 3}]
  also: [{do: [play subject, move subject to you.discard], always: [{rat.attack: 1}]}]

# Words that are left out

a-verb-said-once:
  kit: fray
  text: Increase your life by 2 and your gold by 3.
  always: [{you.life: 12, you.gold: 3}]
a-noun-said-once:
  kit: builder
  text: Trash a Treasure, and gain one costing exactly 3 more.
  given: [{you.hand: [penny]}]
  always: [{you.discard: [ingot]}]
a-resource-said-once:
  kit: fray
  text: Lose 2 life. If you have no Relics, lose 1 more.
  always: [{you.life: 7}]
an-or-on-its-own-line:
  kit: fray
  text: "Gain 1 gold. Gain 1 life.\nOR\nLose 2 life. Gain 5 gold."
  one_of: [{you.gold: 1, you.life: 11}, {you.gold: 5, you.life: 8}]
a-sentence-that-begins-with-or:
  kit: fray
  text: Gain 1 gold. Or gain 2 life.
  one_of: [{you.gold: 1, you.life: 10}, {you.gold: 0, you.life: 12}]
a-trigger-with-no-comma:
  kit: fray
  text: When you lose at least 2 life you gain 1 gold.
  do: [play subject, do hurt with you and 1, do hurt with you and 3]
  always: [{you.gold: 1}]

# Who

their-turn-after-the-player:
  kit: fray
  text: Each opponent loses 1 life at the start of their turn.
  turns: 3
  always: [{you.life: 10, left.life: 9, right.life: 9}]
their-turn-once-it-lies-before-them:
  kit: fray
  text: Put this in front of the player to your left. At the start of their turn, they lose 2 life.
  turns: 3
  always: [{you.life: 10, left.life: 8, right.life: 10}]
anothers-turn-is-skipped:
  kit: party
  text: Skip the next player's turn.
  always: [{left.turns_to_skip: 1, you.turns_to_skip: 0}]
each-player-is-paid-by-you:
  kit: fray
  text: Pay each player 2 gold.
  given: [{you.gold: 9}]
  always: [{you.gold: 5, left.gold: 2, right.gold: 2}]
any-player-who-is-each:
  kit: fray
  text: Any player with 3 or more gold loses 1 life.
  given: [{you.gold: 3, right.gold: 4}]
  always: [{you.life: 9, left.life: 10, right.life: 9}]
a-tie-has-its-own-sentence:
  kit: fray
  text: The richest player loses 3 life. If there is a tie, all tied players lose 1 life.
  given: [{you.gold: 3, right.gold: 3}]
  always: [{you.life: 9, left.life: 10, right.life: 9}]
  also: [{given: [{left.gold: 1}], always: [{you.life: 10, left.life: 7}]}]
players-or-a-player:
  kit: fray
  text: The player(s) with the most gold lose 1 life.
  given: [{you.gold: 3, right.gold: 3}]
  always: [{you.life: 9, left.life: 10, right.life: 9}]
a-games-own-steal-from-a-player:
  kit: fray
  text: Steal a Beast from the player to your right.
  given: [{left.in_play: [rat], right.in_play: [wolf]}]
  always: [wolf in you.in_play, rat in left.in_play]
another-player-is-moved:
  kit: fray
  text: Move each opponent back 2 spaces.
  always: [{you.spot: 5, left.spot: 3, right.spot: 3}]
what-follows-the-end-of-the-turn-is-still-done:
  kit: fray
  text: End your turn. The next player loses 2 life.
  always: [{left.life: 8}]
a-card-drawn-from-a-hand-is-a-random-one:
  kit: fray
  text: Draw a card from your opponent's hand.
  given: [{left.hand: [rat, wolf]}]
  one_of: [{you.hand: [rat]}, {you.hand: [wolf]}]
a-token-is-a-new-card:
  kit: fray
  text: Put two Rat tokens into play.
  always: [count(c in you.in_play where c = rat) = 2]

# Dice and coins

a-table-under-a-colon:
  kit: fray
  text: "Roll a die:\n1-2: Lose 1 life.\n3-6: Gain 1 gold."
  one_of: [{you.life: 9, you.gold: 0}, {you.life: 10, you.gold: 1}]
the-highest-roll:
  kit: fray
  text: Each player flips a coin. The players with the highest roll gain 1 gold.
  always: [you.gold + left.gold + right.gold >= 1]
  possible: [{you.gold: 0, left.gold: 0, right.gold: 1}, {you.gold: 1, left.gold: 1, right.gold: 1}]
the-highest-revealed-card:
  kit: fray
  text: Each player reveals a card. The player with the highest cost gains 2 gold.
  given: [{you.hand: [rat], left.hand: [ogre], right.hand: [wolf]}]
  always: [{you.gold: 0, left.gold: 2, right.gold: 0}]
a-bonus-to-rolls:
  kit: party
  text: "Roll a die and add your chips. If the total is 8 or more, move forward 1 space."
  given: [{you.chips: 1}]
  always: [{you.position: 0}]
  also: [{given: [{you.chips: 7}], always: [{you.position: 1}]}]
heads-are-counted:
  kit: fray
  text: Flip 2 coins. Gain 3 gold for each heads.
  one_of: [{you.gold: 0}, {you.gold: 3}, {you.gold: 6}]

# How far a word reaches

only-the-last-deed-waits:
  kit: builder
  text: Set aside an Action from your hand, and play it at the start of your next turn.
  given: [{you.hand: [porter]}]
  always: [{you.hand: [], you.buys: 0}]
  also: [{turns: 3, always: [{you.buys: 1}]}]
options-on-several-lines:
  kit: fray
  text: "Choose two different options:\n+1 Gold; +1 Life;\nlose 2 life; +3 Gold."
  always: [you.gold < 4 or you.life = 10]
  possible: [{you.gold: 1, you.life: 11}, {you.gold: 3, you.life: 8}]
cards-that-are-like-each-other:
  kit: builder
  text: Trash any number of cards with the same name.
  given: [{you.hand: [penny, penny, manor]}]
  one_of: [{trash: []}, {trash: [penny]}, {trash: [penny, penny]}, {trash: [manor]}]
a-semicolon-after-may-is-a-cost:
  kit: fray
  text: You may discard a card; gain 2 gold.
  given: [{you.hand: [urn]}]
  one_of: [{you.hand: [urn], you.gold: 0}, {you.hand: [], you.gold: 2}]
a-semicolon-stays-within-its-keyword:
  kit: fray
  text: "Farewell: Target 1 Beast in your discard pile; add that target to your hand."
  given: [{you.discard: [rat]}]
  always: [{you.hand: []}]
  also: [{do: [play subject, do destroy with subject], always: [{you.hand: [rat]}]}]
giving-itself-up-is-not-forced:
  kit: builder
  text: Trash this to gain 2 coins.
  one_of: [{you.coins: 0, trash: []}, {you.coins: 2, trash: [subject]}]
a-card-does-not-pay-for-itself:
  kit: fray
  text: To play this, destroy a friendly creature.
  card: {type: Creature, health: 1}
  given: [{you.in_play: [rat]}]
  always: [{you.in_play: [subject]}]
a-card-is-not-the-one-that-it-asks-for:
  kit: fray
  text: If you have played a Beast this turn, gain 2 gold.
  card: {type: Beast}
  given: [{you.hand: [rat]}]
  always: [{you.gold: 0}]
  also: [{do: [play rat, play subject], always: [{you.gold: 2}]}]
unless-it-says-so:
  kit: fray
  text: If you have played a Beast this turn (including this one), gain 2 gold.
  card: {type: Beast}
  always: [{you.gold: 2}]
to-it-is-not-to-itself:
  kit: fray
  text: Whenever you tire a creature, I deal 1 damage to it.
  given: [{left.in_play: [ogre]}]
  do: [play subject, do tire with ogre]
  always: [{ogre.damage: 1}]
that-card-of-each-player:
  kit: fray
  text: "Farewell: Take a card at random from each opponent's hand and discard that card."
  given: [{left.hand: [rat], right.hand: [wolf]}]
  do: [play subject, do destroy with subject]
  always: [{you.discard: [subject, rat, wolf]}]
hands-are-everyones:
  kit: fray
  text: Discard up to 1 Beast from hands.
  given: [{left.hand: [rat], right.hand: [wolf]}]
  always: [count(left.hand) + count(right.hand) >= 1]
  possible: [{left.hand: []}, {right.hand: []}]
a-set-of-one-word:
  kit: fray
  text: If you have 2 creatures with the same banner, gain 3 gold.
  given: [{you.in_play: [rat, wolf], left.in_play: [pikeman]}]
  always: [{you.gold: 0}]
  also: [{given: [{you.in_play: [rat, pikeman]}], always: [{you.gold: 3}]}]
types-besides-the-one-that-is-named:
  kit: fray
  text: Gain 1 gold for each type of creature you control.
  given: [{you.in_play: [rat, wolf, pikeman]}]
  always: [{you.gold: 2}]
the-lowest-of-those-that-are-described:
  kit: fray
  text: Destroy the creature your opponent controls that has the lowest attack.
  given: [{you.in_play: [rat], left.in_play: [wolf, ogre]}]
  always: [{left.in_play: [ogre]}]
only-a-bearer-of-that-kind:
  kit: fray
  text: A Beast equipped with this card increases its attack and health by 2.
  given: [{you.in_play: [rat, ogre]}]
  do: [move subject to rat.gear]
  always: [{rat.attack: 3, rat.health: 4}]
  also: [{do: [move subject to ogre.gear], always: [{ogre.attack: 4, rat.attack: 1}]}]
a-cost-falls-while-the-card-is-held:
  kit: fray
  text: Whenever you play a Beast, reduce my cost by 1.
  card: {cost: 4}
  given: [{you.hand: [rat]}]
  do: [play rat]
  always: [{subject.cost: 3}]
once-or-always-is-not-guessed: {kit: fray, unread: true, text: This gains 1 attack for each Beast you control.}
allowing-what-nothing-forbids: {kit: fray, unread: true, text: You may attack again this turn.}
a-price-on-what-others-do: {kit: fray, unread: true, text: Your opponent must pay you 1 gold to play a Relic.}
some-random-cards: {kit: fray, unread: true, text: Deal 1 damage to random enemy creatures.}
a-ban-on-drawing-a-kind: {kit: fray, unread: true, text: Your opponents cannot draw Spells.}
a-standing-rule-does-not-know-what-was-chosen: {kit: fray, unread: true, text: "Choose a banner.\nCreatures of that banner have +1 attack."}

# What a pronoun, or a missing word, stands for

it-is-what-the-condition-found:
  kit: fray
  text: If you have a Beast, give it +2 attack. Otherwise, gain 1 gold.
  given: [{you.in_play: [rat]}]
  always: [{rat.attack: 3, subject.attack: 0, you.gold: 0}]
that-much-is-what-the-condition-found:
  kit: fray
  text: Destroy a creature. If it had any sparks, gain that much gold.
  given: [{left.in_play: [rat], rat.sparks: 3}]
  always: [{you.gold: 3}]
its-is-not-the-targets:
  kit: fray
  text: Destroy a Beast, then deal damage to this equal to its attack.
  card: {health: 9}
  given: [{left.in_play: [wolf]}]
  always: [{subject.damage: 2}]
a-card-is-he-or-she:
  kit: fray
  text: Tire chosen enemy creature. She gets -1 attack during her next turn. Destroy her if she is damaged.
  given: [{left.in_play: [wolf]}]
  always: [{wolf.tired: true, wolf.attack: 2}]
  also: [{given: [{left.in_play: [wolf], wolf.damage: 1}], always: [wolf in left.discard]}]
the-other-player-is-not-that-one:
  kit: duel
  text: Whenever a player plays a Spell, the other player gains 1 mana.
  given: [{opponent.hand: [spark]}]
  do: [play subject, play spark for opponent]
  always: [{you.mana: 1, opponent.mana: 0}]
the-same-measure-again:
  kit: fray
  text: If there are 1 or more Beasts in play, gain 1 gold. If there are 2 or more, gain 1 life.
  given: [{left.in_play: [rat, ogre]}]
  always: [{you.gold: 1, you.life: 10}]
x-is-said-afterwards:
  kit: fray
  text: Gain X gold. X is the number of Beasts in play.
  given: [{left.in_play: [rat, wolf]}]
  always: [{you.gold: 2}]
the-second-option-has-the-first-target:
  kit: fray
  text: "Choose one: deal 3 damage to a creature; or 1 damage and gain 1 gold."
  given: [{left.in_play: [ogre]}]
  one_of: [{ogre.damage: 3, you.gold: 0}, {ogre.damage: 1, you.gold: 1}]
two-names-are-two-cards:
  kit: fray
  text: Put Rat and Wolf from your deck into play.
  given: [{you.deck: [rat, ogre, wolf]}]
  always: [{you.deck: [ogre]}]
after-it-enters-play:
  kit: fray
  text: Each Beast takes 1 damage after it enters play.
  given: [{left.in_play: [rat], you.hand: [wolf]}]
  do: [play subject, play wolf]
  always: [{wolf.damage: 1, rat.damage: 0}]
discarded-or-put-back:
  kit: fray
  text: Each opponent reveals the top card of their deck, and discards it or puts it back.
  given: [{left.deck: [rat]}]
  one_of: [{left.deck: [rat]}, {left.discard: [rat]}]

# Where and when

a-shared-active-zone-is-in-play:
  kit: fray
  text: Tire each Beast.
  given: [{left.in_play: [rat], wilds: [wolf]}]
  always: [{rat.tired: true, wolf.tired: true}]
what-is-summoned-is-new:
  kit: fray
  text: Summon a Rat.
  given: [{left.in_play: [rat]}]
  always: [count(c in you.in_play where c = rat) = 1, count(left.in_play) = 1]
one-death-by-two-names:
  kit: fray
  text: Whenever a Beast is sacrificed or destroyed, gain 1 gold.
  given: [{you.in_play: [rat]}]
  do: [play subject, do sacrifice with rat]
  always: [{you.gold: 1}]
a-choice-and-what-follows-it-in-a-trigger:
  kit: fray
  text: Whenever you play a Beast, you may look at the top card of your deck. Put it on either the top or the bottom of your deck.
  given: [{you.hand: [rat], you.deck: [urn, ogre]}]
  do: [play subject, play rat]
  possible: [top of you.deck = urn, top of you.deck = ogre]
you-may-give-it-for-a-turn:
  kit: fray
  text: You may give a creature -1 attack this turn.
  given: [{left.in_play: [wolf]}]
  one_of: [{wolf.attack: 1}, {wolf.attack: 2}]
the-cost-of-the-next-one-is-reduced:
  kit: fray
  text: Reduce the cost of the next creature you hire this turn by 1.
  given: [{stalls: [wolf, pikeman], you.gold: 9}]
  do: [play subject, do hire with pikeman, do hire with wolf]
  always: [{you.gold: 5}]
something-is-bought-for-a-price:
  kit: fray
  text: You may draw a card for 2 gold.
  given: [{you.gold: 2, you.deck: [urn]}]
  one_of: [{you.gold: 2, you.hand: []}, {you.gold: 0, you.hand: [urn]}]
a-trigger-before-its-event:
  kit: fray
  text: Before a Beast attacks, it gains +1 attack.
  given: [{you.in_play: [rat]}]
  do: [play subject, do strike with rat]
  always: [{left.life: 8}]
played-after-a-roll:
  kit: fray
  text: Play this after any player rolls. Gain 2 gold.
  do: [roll 1d6 as r]
  one_of: [{you.gold: 0, you.hand: [subject]}, {you.gold: 2, you.hand: []}]
if-such-a-card-is-chosen:
  kit: fray
  text: Tire chosen creature. If a Beast is chosen, deal it 1 damage.
  given: [{left.in_play: [wolf, ogre]}]
  one_of: [{wolf.tired: true, wolf.damage: 1}, {ogre.tired: true, ogre.damage: 0, wolf.damage: 0}]
copies-of-cards-go-to-the-hand:
  kit: fray
  text: Copy a Beast in your opponent's hand and put it into your hand.
  given: [{left.hand: [wolf]}]
  always: [{you.hand: [wolf], left.hand: [wolf]}]
cards-are-shown-to-players: {kit: fray, unread: true, text: Reveal your deck to your hand.}
a-bonus-after-a-keyword-is-part-of-it:
  kit: fray
  text: "Farewell: Gain 1 life. +1 gold for each Beast you control."
  given: [{you.in_play: [rat]}]
  always: [{you.gold: 0}]
  also: [{do: [play subject, do destroy with subject], always: [{you.gold: 1, you.life: 11}]}]
points-for-each-are-what-it-is-worth:
  kit: fray
  text: +2 VP for each Beast you control.
  do: [play subject, move rat to you.in_play]
  always: [{subject.vp: 2}]
keywords-in-a-row:
  kit: fray
  text: Swift Tired
  always: [{subject.swift: true, subject.tired: true}]
a-kind-comes-from-the-top-of-its-own-deck:
  kit: fray
  text: Put another Relic from the relic deck into your hand.
  given: [{relic_deck: [urn, dart]}]
  always: [{you.hand: [urn]}]
the-top-card-of-a-kind:
  kit: fray
  text: Put the top Beast of your deck into your hand.
  given: [{you.deck: [urn, wolf, rat]}]
  always: [{you.hand: [wolf]}]
those-that-remain-in-a-place:
  kit: fray
  text: Discard a Relic from the stalls. Put the remaining cards in the stalls into your hand.
  given: [{stalls: [urn, wolf, rat]}]
  always: [{you.hand: [wolf, rat]}]
the-same-number-of-another-player:
  kit: fray
  text: Set your life equal to your opponent's.
  given: [{left.life: 4}]
  always: [{you.life: 4}]
so-many-more-than-you:
  kit: fray
  text: Each player with at least 2 more gold than you loses 1 life.
  given: [{you.gold: 1, left.gold: 2, right.gold: 3}]
  always: [{left.life: 10, right.life: 9}]
doubling-for-a-turn: {kit: fray, unread: true, text: Double your gold this turn.}
those-cards-of-another-trigger: {kit: fray, unread: true, text: "When this dies, put those cards into your hand."}
only-the-last-deed-waits-for-your-turn-to-end:
  kit: fray
  text: Reveal a Relic from the stalls. Put it into play, then discard it at the end of your turn.
  given: [{stalls: [urn]}]
  always: [urn in you.in_play]
instead-lasts-as-long:
  kit: fray
  text: A Beast gets +2 attack this turn. If it is a Wolf, it gets +3 attack instead.
  given: [{you.in_play: [wolf]}]
  always: [{wolf.attack: 5}]
  also: [{turns: 1, always: [{wolf.attack: 2}]}]
copies-from-a-deck-are-random:
  kit: fray
  text: Copy a card in your opponent's deck and add it to your hand.
  given: [{left.deck: [wolf, rat]}]
  one_of: [{you.hand: [wolf]}, {you.hand: [rat]}]
until-is-not-how-often: {kit: fray, unread: true, text: Tire a creature until this leaves play.}
back-to-nowhere: {kit: fray, unread: true, text: "When you discard this, put it back."}
