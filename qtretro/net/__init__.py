"""Ways to reach another machine. They know no game. docs/protocol.md describes them."""
