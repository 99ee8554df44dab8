"""What a `Game` is made of."""
