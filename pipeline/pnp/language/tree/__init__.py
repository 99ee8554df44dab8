"""The typed tree of a game's logic. Every reader of the rules reads only this."""
