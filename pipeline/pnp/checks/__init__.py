"""One family of checks a file, each from a game to findings."""
