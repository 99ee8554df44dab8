"""A game as a story, as a script of answers, and as a file."""
