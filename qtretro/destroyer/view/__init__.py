"""What Destroyer shows. It is given positions, and knows no session."""
