"""Challenges: a deal, a day or a round that is sent to a friend, or comes from one."""
