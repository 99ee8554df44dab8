"""Printed texts: what their markup resolves to, and their translations."""
