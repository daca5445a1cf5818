"""Golf's records."""
