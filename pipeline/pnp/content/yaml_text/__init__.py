"""From the characters of a YAML file to its values, and what a designer meant where YAML reads something else."""
