"""From what a text means to the steps and rules that play it."""
