"""Players that need no person, and tallies of their games."""
