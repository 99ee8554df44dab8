"""Card English: from the printed text to its meaning, and from that to the typed tree."""
