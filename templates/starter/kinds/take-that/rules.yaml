# Read the text of cards, rules and steps as logic.
english: true

# Where cards can lie. Cards in an `active` zone keep working, and "you have" counts them.
zones:
  deck: {starts_with: kitchen, when_empty: [Shuffle the discard pile into the deck.]}
  hand: {per: player, played_to: windowsill}
  windowsill: {per: player, active: true}
  discard: {}

# A step begins with a capital and ends with a full stop.
setup:
  - Shuffle the deck.
  - Deal {hand_size} cards to each player.

turn:
  - Draw a card.
  - Play a card or draw a card.
  - Each player discards each Prank or Retort from their windowsill.
  - Discard down to {hand_limit} cards.

# Rules are read like cards. One that cannot be read still prints.
rules:
  best_baker: The first player to have {goal} Pies wins.

# What the check asked, where the rules were silent.
answers:
  several_win: they share the win
