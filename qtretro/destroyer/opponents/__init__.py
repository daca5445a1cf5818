"""Who is on the other side of a battle."""

from qtretro.destroyer.opponents.computer import Computer, Target
from qtretro.destroyer.opponents.opponent import Opponent
from qtretro.destroyer.opponents.remote import KNavalBattlePlayer, RemotePlayer
from qtretro.destroyer.opponents.same_screen import SameScreen
from qtretro.destroyer.rules import Against, Rules

__all__ = ["Opponent", "opponent_of"]

_KINDS = {
    Against.COMPUTER: Computer,
    Against.SAME_SCREEN: SameScreen,
    Against.TARGET: Target,
    Against.REMOTE: RemotePlayer,
    Against.KNAVALBATTLE: KNavalBattlePlayer,
}


def opponent_of(rules: Rules) -> Opponent:
    return _KINDS[rules.against]()
