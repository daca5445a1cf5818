"""The grid, the ships on it, and what is known of them."""
