"""Destroyer's commands."""
