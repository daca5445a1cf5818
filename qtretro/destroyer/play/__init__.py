"""Setting up and firing, the window's state, and what more than one feature uses."""
