"""From a template and a card to boxes with places, and from those to ink."""
