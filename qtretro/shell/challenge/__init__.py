"""Challenges: a game that is sent to a friend as a few lines of text, and pasted."""
