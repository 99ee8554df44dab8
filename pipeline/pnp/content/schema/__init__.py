"""The JSON Schema of a game's files, written as Python."""
