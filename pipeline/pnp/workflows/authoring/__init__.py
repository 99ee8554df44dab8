"""Commands that write a designer's own files: a new game, a translation, help for an editor."""
