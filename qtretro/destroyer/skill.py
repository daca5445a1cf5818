"""How well the computer plays."""

from enum import Enum

from qtretro.core.messages import tr


class Skill(Enum):
    BEGINNER = "beginner"
    INTERMEDIATE = "intermediate"
    EXPERT = "expert"
    ADMIRAL = "admiral"

    @property
    def label(self) -> str:
        labels = tr("Beginner"), tr("Intermediate"), tr("Expert"), tr("Admiral")
        return dict(zip(Skill, labels, strict=True))[self]
