"""Rulebooks: Markdown and the game's data, set as HTML and PDF."""
