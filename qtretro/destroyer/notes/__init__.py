"""The Admiral's notes on the player, as the player sees them."""
