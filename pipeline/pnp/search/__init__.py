"""Looking for the games in which the rules fail."""
