"""What the games share that needs no Qt."""
