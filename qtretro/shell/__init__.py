"""Windows 3.1 in Qt. Nothing here knows a game."""
