"""Marks on paper as PDF operators, and the objects that they refer to."""
