"""The Play tab: a table as plain data for the page, and what the page can do to it."""
