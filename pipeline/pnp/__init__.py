"""Check, play and print tabletop games that are kept in YAML."""
