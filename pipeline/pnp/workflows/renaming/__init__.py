"""`pnp rename`."""
