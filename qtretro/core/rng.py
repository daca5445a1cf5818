"""Names for games, so that each counts once however often it is resumed."""

from random import Random


def game_id(rng: Random) -> str:
    return f"{rng.getrandbits(64):016x}"
