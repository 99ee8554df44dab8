"""Cards from CSV, TSV, XLSX and JSON files, as people really save them."""
