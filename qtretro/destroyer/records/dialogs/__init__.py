"""The dialogs of records, a file for each."""
