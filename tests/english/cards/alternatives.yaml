# What an "or" reaches over, and tables of rewards. The head of contract.yaml gives the format.

a-look-is-no-option:
  kit: duel
  text: Look at the top card of your deck, draw or discard it.
  given: [{you.deck: [rat, wolf]}]
  one_of: [{you.hand: [rat], you.deck: [wolf]}, {you.discard: [rat], you.deck: [wolf]}]
a-draw-is-no-option:
  kit: duel
  text: Draw a card, discard it or put it on the bottom of your deck.
  given: [{you.deck: [rat, wolf]}]
  always: [{you.hand: []}]
  one_of: [{you.discard: [rat]}, {you.deck: [wolf, rat]}]
another-player-or-yourself:
  kit: duel
  text: Choose another player or yourself to lose 2 life.
  one_of: [{you.life: 8, opponent.life: 10}, {you.life: 10, opponent.life: 8}]
or-yourself-in-brackets:
  kit: duel
  text: Choose another player (or yourself) to lose 2 life.
  one_of: [{you.life: 8, opponent.life: 10}, {you.life: 10, opponent.life: 8}]
draw-or-discard-to-a-number:
  kit: duel
  text: All players draw up to (or discard down to) 2 cards.
  given: [{you.deck: [rat, wolf, ogre], opponent.hand: [urn, gust, spark]}]
  always: [{you.hand: [rat, wolf], count(opponent.hand): 2}]
a-number-in-brackets-is-an-option:
  kit: duel
  text: Return 1 card (or up to 2 Beasts) from your graveyard to your hand.
  given: [{you.discard: [rat, wolf, urn], you.in_play: [ogre]}]
  always: [ogre in you.in_play]
  possible: [{you.hand: [urn]}, {you.hand: [rat, wolf]}]
a-place-is-for-both-options:
  kit: duel
  text: Return a Relic or 2 Beasts from your graveyard to your hand.
  given: [{you.discard: [rat, wolf, urn], you.in_play: [chalice]}]
  one_of: [{you.hand: [urn]}, {you.hand: [rat, wolf]}]
a-choice-is-given:
  kit: duel
  text: Give your opponent a choice to lose 2 life or discard a card.
  given: [{opponent.hand: [urn]}]
  one_of: [{opponent.life: 8, opponent.hand: [urn]}, {opponent.life: 10, opponent.hand: []}]
choose-up-to-so-often:
  kit: duel
  text: "Choose up to 2x: Gain 1 life OR gain 1 mana."
  always: [you.life + you.mana <= 12]
  possible: [{you.life: 10, you.mana: 0}, {you.life: 11, you.mana: 1}, {you.mana: 2}]
a-table-of-rewards:
  kit: duel
  text: Gain 1/3/6 mana for 1/2/4 Creatures.
  given: [{you.in_play: [rat, wolf, ogre], opponent.in_play: [drake]}]
  always: [{you.mana: 3}]
  also:
    - {given: [{opponent.in_play: [drake]}], always: [{you.mana: 0}]}
    - {given: [{you.in_play: [rat, wolf, ogre, drake, adept]}], always: [{you.mana: 6}]}
a-table-of-goods:
  kit: duel
  text: Gain 1 life / 4 mana if you have 1 / 2 Relics.
  given: [{you.in_play: [urn]}]
  always: [{you.mana: 0, you.life: 11}]
a-table-that-lacks-a-rung:
  kit: duel
  text: Gain 1/3/6 mana for 1/2 Creatures.
  unread: true
x-in-brackets:
  kit: duel
  text: Gain X mana (where X is the number of Beasts you control).
  given: [{you.in_play: [rat, wolf, ogre]}]
  always: [{you.mana: 2}]
keep-one-of-the-top:
  kit: duel
  text: Choose and keep 1 of the next 2 cards in your deck.
  given: [{you.deck: [rat, wolf, ogre]}]
  one_of: [{you.hand: [rat], you.deck: [wolf, ogre]}, {you.hand: [wolf], you.deck: [rat, ogre]}]
each-into-its-owners-deck:
  kit: duel
  text: Shuffle each creature into its owner's deck.
  given: [{you.in_play: [rat], opponent.in_play: [wolf], opponent.deck: [urn]}]
  always: [{you.deck: [rat], opponent.deck: [wolf, urn]}]
  possible: [first(opponent.deck) = wolf, first(opponent.deck) = urn]
the-last-card-is-drawn:
  kit: duel
  text: When the last card is drawn from your deck, gain 3 mana.
  given: [{you.deck: [rat, wolf]}]
  do: [play subject, draw 1]
  always: [{you.mana: 0}]
  also: [{do: [play subject, draw 2], always: [{you.mana: 3}]}]
after-each-time:
  kit: duel
  text: Gets +2 attack after each time it takes damage.
  card: {type: Creature, attack: 1, health: 9}
  given: [{you.in_play: [ogre]}]
  do: [play subject, do wound with subject and 1, do wound with ogre and 1]
  always: [{subject.attack: 3, ogre.attack: 4}]
its-turn-is-its-holders:
  kit: duel
  text: Give an enemy creature "At the end of its turn, deal 1 damage to it."
  given: [{opponent.in_play: [ogre]}]
  turns: 3
  always: [{ogre.damage: 1}]
a-holder-is-for-both:
  kit: duel
  text: Destroy a Beast and a Relic your opponent controls.
  given: [{you.in_play: [rat], opponent.in_play: [wolf, urn]}]
  always: [{you.discard: [], opponent.in_play: []}]
at-random-is-for-both:
  kit: duel
  text: Discard a Beast and a Spell at random.
  given: [{you.hand: [rat, wolf, spark]}]
  one_of: [{you.hand: [rat]}, {you.hand: [wolf]}]
any-of-them-are-discarded:
  kit: duel
  text: Reveal the top 2 cards of your deck. Discard any of them and put the rest back.
  given: [{you.deck: [rat, wolf]}]
  possible: [{you.discard: [rat, wolf]}, {you.discard: []}]
