"""Golf Solitaire and Destroyer, in the look of Windows 3.1."""

__version__ = "2.0.0"
