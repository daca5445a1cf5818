"""The dialogs of network play, a file for each."""
