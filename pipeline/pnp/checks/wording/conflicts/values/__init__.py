"""One thing with two values, however it is worded: "hold up to 8 units" and "the 6-unit limit"."""
