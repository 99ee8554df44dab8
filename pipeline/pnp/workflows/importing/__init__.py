"""`pnp import`: from a spreadsheet to YAML that builds at once."""
