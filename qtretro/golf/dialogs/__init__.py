"""Golf's dialogs, a file for each."""
