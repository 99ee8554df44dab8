"""Decks, cards and pieces."""
