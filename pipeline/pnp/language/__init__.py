"""All that a designer writes inside a YAML value: markup, conditions, steps and phrases."""
