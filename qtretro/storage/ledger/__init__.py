"""The results in the database, from which every record follows."""
