"""The solver, the Pro, and their judgement of a game. No Qt."""
