"""Challenges: what Destroyer sends to a friend as text, and takes from one."""
