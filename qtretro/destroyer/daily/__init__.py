"""The battle of the day, and its calendar."""
