"""The computer's play. No Qt."""
