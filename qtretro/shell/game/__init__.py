"""What any game needs, written once."""
