"""Images and files for virtual tables and print shops."""
