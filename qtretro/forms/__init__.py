"""Compiled from ui/ by packaging/generate/forms.py. Do not edit."""
