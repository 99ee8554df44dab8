"""What can be read from the rules before any game is played: the places that can fail, and how to get there."""
