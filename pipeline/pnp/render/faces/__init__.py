"""The one card renderer: from a template and a card to a face."""
