"""Words and names that are spelt wrong, or name nothing."""
