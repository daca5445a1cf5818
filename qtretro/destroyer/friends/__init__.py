"""Friends and Battles: each friend's score, battles under way and chat."""
