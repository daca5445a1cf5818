"""Meeting anywhere, through a mailbox server. `link` has `host`, `join` and `rejoin`."""
