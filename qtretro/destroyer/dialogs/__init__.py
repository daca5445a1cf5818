"""Destroyer's dialogs, a file for each."""
