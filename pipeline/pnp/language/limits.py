"""How large the logic of a game may be."""

EXPRESSION_LENGTH = 4_000
EXPRESSION_DEPTH = 60
EXPANDED_SIZE = 20_000
"""Parts of an expression with its formulas written out, or of a rule with all that override it."""
CHAIN_LENGTH = 40
"""Formulas within formulas, overrides of overrides, and modified fields that read modified fields."""
DICE = 100
DIE_SIDES = 1_000
LIST_LENGTH = 10_000
LARGEST_NUMBER = 10**18
TABLE_ROWS = 1_000
PAIRS_OF_RULES = 1_000_000
"""Pairs that are about one thing and could disagree."""
ASSUMPTIONS = 200
PHRASE_SLOTS = 8
CARDS_IN_PLAY = 20_000
