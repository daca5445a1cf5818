"""What both games share of their records: Export, Import and Restore."""
