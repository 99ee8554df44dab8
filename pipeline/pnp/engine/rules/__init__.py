"""When rules apply: legality, events, endings and turns."""
