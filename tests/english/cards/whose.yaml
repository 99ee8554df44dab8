# Model-written cards that turn on whose card, place or number is meant. `contract.yaml` gives the format.

cards-in-another-players-hand:
  kit: party
  text: Each other player with 2 or more cards in hand discards a card.
  given: [{left.hand: [apple, bagel], right.hand: [cookie]}]
  always: [{count(left.hand): 1, right.hand: [cookie]}]
this-boat-on-its-cargo:
  kit: voyage
  text: This boat has +2 armour.
  given: [{you.in_play: [skiff, barge]}, move subject to skiff.cargo]
  do: []
  always: [{skiff.armour: 3, barge.armour: 4, subject.armour: 0}]
equipped-is-the-card-beneath:
  kit: voyage
  text: Equipped boat has +1 armour.
  given: [{you.in_play: [skiff, barge]}, move subject to barge.cargo]
  do: []
  always: [{skiff.armour: 1, barge.armour: 5}]
your-room:
  kit: voyage
  text: Start a fire in your room.
  given: [set you.room to bridge, set opponent.room to galley]
  always: [bridge.burning and not galley.burning]
players-in-your-room:
  kit: voyage
  text: Each player in your room gains 2 coins.
  given: [set you.room to bridge, set opponent.room to galley]
  always: [{you.coins: 2, opponent.coins: 0}]
  also: [{given: [set you.room to bridge, set opponent.room to bridge], always: [{you.coins: 2, opponent.coins: 2}]}]
if-you-are-in-a-room:
  kit: voyage
  text: If you are in the Galley, gain 1 coin.
  given: [set you.room to galley]
  always: [{you.coins: 1}]
  also: [{given: [set you.room to bridge], always: [{you.coins: 0}]}]
a-players-number-before-a-cards:
  kit: voyage
  text: You have +2 speed.
  always: [{you.speed: 2, opponent.speed: 0}]
a-player-has-no-armour:
  kit: voyage
  text: You get +2 armour.
  unread: true
no-longer-is-done-once:
  kit: voyage
  text: You are no longer bleeding.
  given: [set you.bleeding to true]
  do: [play subject, move subject to discard]
  always: [not you.bleeding]
holding-is-in-the-hand:
  kit: voyage
  text: If you hold a Rope, gain 1 coin.
  given: [{you.hand: [rope]}]
  always: [{you.coins: 1}]
  also: [{given: [{you.in_play: [rope]}], always: [{you.coins: 0}]}]
the-only-card-of-its-name:
  kit: voyage
  text: If you hold the Idol, the Idol becomes analysed.
  given: [{you.hand: [idol]}]
  always: [idol.analysed and not subject.analysed]
  also: [{given: [{opponent.hand: [idol]}], always: [not idol.analysed]}]
more-plays-where-they-are-counted:
  kit: voyage
  text: You may play two more cards this turn.
  always: [{you.plays: 2}]
more-plays-where-they-are-not:
  kit: party
  text: You may play an additional card this turn.
  unread: true
a-noun-left-out:
  kit: party
  text: Everyone gains 1 chip. You gain 2 more.
  always: [{you.chips: 3, left.chips: 1, right.chips: 1}]
a-noun-left-out-of-instead:
  kit: party
  text: Gain 1 chip. If you have no cards in hand, gain 3 instead.
  always: [{you.chips: 3}]
  also: [{given: [{you.hand: [apple]}], always: [{you.chips: 1}]}]
from-theirs-to-yours:
  kit: party
  text: Move a treat from another player's play area to yours.
  given: [{right.in_play: [apple, pie]}]
  always: [{you.in_play: [apple], right.in_play: [pie]}]
take-from-what-was-seen:
  kit: party
  text: Look at another player's hand and take one card of your choice.
  given: [{left.hand: [apple, bagel], right.hand: [pie]}]
  one_of: [{you.hand: [apple]}, {you.hand: [bagel]}, {you.hand: [pie]}]
that-many-plus-one:
  kit: party
  text: Discard your hand, then draw that many cards plus one.
  given: [{you.hand: [apple], deck: [bagel, cookie, donut]}]
  always: [{you.hand: [bagel, cookie]}]
a-new-deck:
  kit: party
  text: Shuffle the discard pile to form a new deck.
  given: [{discard: [apple]}]
  always: [apple in deck]
the-rest-back:
  kit: party
  text: Look at the top 2 cards of the deck. Put one into your hand and the rest back in any order.
  given: [{deck: [apple, bagel, cookie]}]
  one_of: [apple in you.hand and top of deck = bagel, bagel in you.hand and top of deck = apple]
nobody-may-for-a-while:
  kit: party
  text: No one may draw cards until your next turn.
  given: [{deck: [apple], you.hand: [rummage]}]
  do: [play subject, play rummage]
  always: [{deck: [apple]}]
played-in-front-of-another:
  kit: party
  text: Play this into an opponent's play area.
  one_of: [{left.in_play: [subject]}, {right.in_play: [subject]}]
all-hands-move-together:
  kit: party
  text: All players pass their hands to the left.
  given: [{you.hand: [apple], left.hand: [bagel], right.hand: [cookie]}]
  always: [{you.hand: [cookie], left.hand: [apple], right.hand: [bagel]}]
a-games-verb-makes-you-lose-life:
  kit: duel
  text: Whenever you lose life, gain 1 mana.
  do: [play subject, do hurt with you and 2]
  always: [{you.life: 8, you.mana: 1}]
more-than-any-other:
  kit: party
  text: If you have more chips than any other player, move forward 2 spaces.
  given: [{you.chips: 4, left.chips: 3, right.chips: 3}]
  always: [{you.position: 2}]
  also: [{given: [{you.chips: 4, left.chips: 4, right.chips: 0}], always: [{you.position: 0}]}]
fewer-than-some-other:
  kit: party
  text: If you have fewer cards than an opponent, gain 1 chip.
  given: [{you.hand: [apple], left.hand: [bagel, cookie]}]
  always: [{you.chips: 1}]
  also: [{given: [{you.hand: [apple], left.hand: [bagel], right.hand: [pie]}], always: [{you.chips: 0}]}]
that-card-is-not-this:
  kit: builder
  text: When you gain a card, you may reveal this from your hand. If you do, trash that card.
  given: [{you.hand: [almoner]}]
  do: [play almoner]
  one_of: [{trash: [penny], you.hand: [subject]}, {trash: [], you.hand: [subject]}]
discarded-from-the-hand-earlier:
  kit: party
  text: Discard a card. Gain 1 chip for each card you have discarded from your hand this turn.
  given: [{you.hand: [apple]}]
  always: [{you.chips: 1}]
what-the-card-beneath-gains:
  kit: voyage
  text: This boat gains +2 armour.
  given: [{you.in_play: [skiff]}, move subject to skiff.cargo]
  do: []
  always: [{skiff.armour: 3}]
played-after-an-event:
  kit: party
  text: Play this card after any player rolls a die.
  unread: true
an-icon-as-a-keyword:
  kit: duel
  text: "{arrival}: Gain 2 mana."
  always: [{you.mana: 2}]
