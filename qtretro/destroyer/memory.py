"""What a finished battle adds to the Admiral's memory."""

from qtretro.core.record import Editor
from qtretro.destroyer.game import Game
from qtretro.destroyer.habits import HABITS
from qtretro.destroyer.options import OPTIONS
from qtretro.destroyer.rules import Against, Side


def remember(records: Editor, game: Game) -> None:
    """To be called once for each battle. He sees only those fought out against the computer."""
    battle = game.battle
    if not (battle and game.is_over and battle.rules.against is Against.COMPUTER):
        return
    if not game.given_up and records.load(OPTIONS).admiral_remembers:
        shots = list(battle.chart(Side.PLAYER).shots)
        records.update(HABITS, lambda old: old.after(game.fleet, shots))
