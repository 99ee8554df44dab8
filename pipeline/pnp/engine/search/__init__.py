"""Looking for faults by playing: exhaustively where a game is small, and steered where it is not."""
