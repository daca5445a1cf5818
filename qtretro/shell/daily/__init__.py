"""What both games share of a game of the day."""
