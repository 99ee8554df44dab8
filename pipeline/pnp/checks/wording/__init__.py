"""Warnings from the wording alone. They are guesses, so each check stays silent when in doubt."""
