"""`text-mismatch`: a card or rule says one thing, and the logic written beside it does another."""
