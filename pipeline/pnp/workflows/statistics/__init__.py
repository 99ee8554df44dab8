"""`pnp stats`."""
