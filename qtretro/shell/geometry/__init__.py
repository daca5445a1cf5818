"""Screens, and where windows stand on them."""
