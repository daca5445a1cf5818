"""What a player has chosen in Golf's menus."""

from dataclasses import dataclass
from enum import Enum

from qtretro.core.messages import tr
from qtretro.core.record import Record
from qtretro.golf.model.difficulty import Difficulty
from qtretro.golf.model.rules import Rules


class Back(Enum):
    LINKS = "links"
    GALLEON = "galleon"
    PARROT = "parrot"
    CASTLE = "castle"


@dataclass(frozen=True)
class Options:
    rules: Rules = Rules.CLASSIC
    back: Back = Back.LINKS
    sound: bool = True
    title_screen: bool = True
    four_colours: bool = False
    can_i_win: bool = False
    winnable_only: bool = False
    cards_gone: bool = False
    local_letters: bool = False
    winnable_kind: Difficulty = Difficulty.WINNABLE
    """Which deals `winnable_only` gives. That switch stays, since earlier releases store it."""

    @property
    def difficulty(self) -> Difficulty:
        return self.winnable_kind if self.winnable_only else Difficulty.ANY


OPTIONS = Record("golf/options", lambda: tr("Golf's options"), Options)
