"""The database as a file: its tables, its backups, and what is done when it fails."""
