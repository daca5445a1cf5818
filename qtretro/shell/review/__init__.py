"""What both games share of Review."""
