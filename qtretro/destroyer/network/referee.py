"""The seal on a fleet, and the check of every answer against it at the end."""

from qtretro.core.sha256 import sha256
from qtretro.destroyer.model.battle import Battle
from qtretro.destroyer.model.board.fleet import Fleet
from qtretro.destroyer.model.board.grid import Cell
from qtretro.destroyer.model.report import Report
from qtretro.destroyer.model.rules import Side


def seal(fleet: str, salt: str, terms: str, *, is_host: bool) -> str:
    lines = terms, "host" if is_host else "guest", salt, fleet
    return sha256("\n".join(lines).encode(errors="replace")).hex()


def first_false_answer(battle: Battle, fleet: Fleet) -> Cell | None:
    """The first cell at which the enemy's answer does not fit this fleet, if any."""
    for before, shot in zip(battle.retold().positions, battle.shots, strict=False):
        chart = before.chart(Side.PLAYER)
        if shot.side is Side.PLAYER and shot.report != Report.of(
            fleet, shot.cell, chart, battle.rules
        ):
            return shot.cell
    return None
