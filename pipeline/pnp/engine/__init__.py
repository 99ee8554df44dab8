"""The reference engine: deterministic from a seed, it knows no game and no PDF."""
