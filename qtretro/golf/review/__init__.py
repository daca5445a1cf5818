"""Advice: Hint, the aids that see the draw pile, and the review of a finished game."""
