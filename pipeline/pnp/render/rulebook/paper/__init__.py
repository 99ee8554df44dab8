"""Turning a rulebook's HTML into pages."""
