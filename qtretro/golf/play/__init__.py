"""The window's state, and the commands of a plain game. The features build on these."""
