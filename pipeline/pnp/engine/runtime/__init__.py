"""What exists while a game runs: its cards and players, its state and its journal."""
