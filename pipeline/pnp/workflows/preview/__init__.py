"""`pnp preview`: a page on this computer that shows a game, and follows each save."""
