"""Telling the typed tree in plain words, for rulebooks, findings and `pnp explain`."""
