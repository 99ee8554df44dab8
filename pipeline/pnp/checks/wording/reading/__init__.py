"""Prose as the wording checks see it: passages, words, numbers, lists and permissions."""
