"""SVG drawings: as vectors where those are exact, and otherwise as pixels from resvg."""
