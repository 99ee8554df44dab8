"""Finding, reading and merging the files of a game."""
