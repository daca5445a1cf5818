"""The running suite: its windows, Game Manager, and what they all share."""
