"""Results, and the records that follow from them in any game. No Qt and no SQL."""
