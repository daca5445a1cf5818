"""Destroyer's rules, games and results. No Qt."""
