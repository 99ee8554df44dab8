"""Expressions, steps, phrases and text markup: parsed and typed once."""
