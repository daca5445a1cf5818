"""Play with another machine."""
