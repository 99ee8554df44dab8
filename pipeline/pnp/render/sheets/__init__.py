"""From faces to sheets of paper: where each copy goes, its back, and the marks to cut by."""
