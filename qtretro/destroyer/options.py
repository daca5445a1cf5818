"""The choices in the Skill and Options menus, which are kept between runs."""

from dataclasses import dataclass, field

from qtretro.core.record import Record
from qtretro.destroyer.rules import Rules


@dataclass(frozen=True)
class Options:
    rules: Rules = field(default_factory=Rules)
    sound: bool = True


OPTIONS = Record("destroyer/options", "the Destroyer options", Options)
