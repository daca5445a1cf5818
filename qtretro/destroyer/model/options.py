"""The choices in the Skill and Options menus, which are kept between runs."""

from dataclasses import dataclass, field
from enum import Enum

from qtretro.core.messages import tr
from qtretro.core.record import Record
from qtretro.destroyer.model.rules import Rules, with_opponent


class Pace(Enum):
    SLOW = "slow"
    QUICK = "quick"
    AT_ONCE = "at once"


@dataclass(frozen=True)
class Options:
    rules: Rules = field(default_factory=Rules)
    sound: bool = True
    pace: Pace = Pace.QUICK
    admiral_remembers: bool = True
    open_sea: bool = False
    """Whether two players see both target grids, and so need not look away."""


OPTIONS = Record(
    "destroyer/options",
    lambda: tr("the Destroyer options"),
    Options,
    migrations=(lambda data: data | {"rules": with_opponent(data.get("rules", {}))},),
)
