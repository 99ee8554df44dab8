"""A table for people and bots, which `pnp play`, `pnp replay` and the preview share."""
