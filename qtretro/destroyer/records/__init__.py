"""Destroyer's records."""
