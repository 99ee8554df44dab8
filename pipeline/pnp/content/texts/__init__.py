"""Printed texts: the names in them, their icons and their translations."""
