"""Expansions and variants. Each combination of them loads as a game of its own."""
