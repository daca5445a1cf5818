"""The look of Windows 3.1: lettering, colours, and how each control is painted."""
