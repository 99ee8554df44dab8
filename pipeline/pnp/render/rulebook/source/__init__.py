"""From a designer's Markdown to HTML."""
