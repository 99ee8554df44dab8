"""`pnp play` and `pnp replay`."""
