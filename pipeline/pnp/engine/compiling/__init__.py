"""Turning the typed tree into Python functions."""
