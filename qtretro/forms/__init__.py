"""Compiled from ui/ by `dev.py generate`. Do not edit."""
