"""A composed rulebook as HTML and PDF files."""
