"""The zones, resources and verbs that would make a game of plain text playable."""
