"""Keys that work alike in every layout and on every system."""
