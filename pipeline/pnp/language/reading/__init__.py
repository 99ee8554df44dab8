"""From the logic in a designer's files to the typed tree."""
