"""Text layout, card faces, sheets, pieces, rulebooks and exports."""
