"""A finding, its place, its explanation, and the ways to write it out."""
