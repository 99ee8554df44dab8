"""A number against what should make it: "three ways" above four items, or "20 goods (8 salt, 7 wool)"."""
