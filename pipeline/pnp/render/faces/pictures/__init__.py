"""Art and icons on a card."""
