"""From YAML and spreadsheets to an immutable game that remembers every source position."""
