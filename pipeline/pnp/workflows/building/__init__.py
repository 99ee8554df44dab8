"""`pnp build`: its options, its outputs, and the cache that spares work."""
