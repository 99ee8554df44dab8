"""PDFs for a commercial press: trimmed pages, in the four inks of a colour profile."""
