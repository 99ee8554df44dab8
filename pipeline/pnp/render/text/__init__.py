"""Fonts, words and lines."""
