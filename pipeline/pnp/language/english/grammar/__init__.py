"""The rules of the grammar, and the words that a game adds to them."""
