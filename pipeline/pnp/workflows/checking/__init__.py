"""`pnp check`: running the checks, reporting, and fixing."""
