"""Card templates: their files, keys and values."""
