"""`prose-conflict`: two places in the text disagree, or the text and the cards."""
