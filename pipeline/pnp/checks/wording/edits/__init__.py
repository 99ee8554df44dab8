"""`half-changed`: an edit changed one place, and another still says the old thing."""
