"""`pnp simulate`: playing many games, and reporting on them."""
