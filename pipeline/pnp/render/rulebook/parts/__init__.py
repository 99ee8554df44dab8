"""The parts of a rulebook that come from the game's data."""
