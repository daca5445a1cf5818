"""Meeting on the same network, over encrypted TCP. `link` has `host` and `join`."""
