"""What Golf shows. It is given positions, and knows no session."""
