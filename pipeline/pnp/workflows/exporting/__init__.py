"""`pnp export`."""
