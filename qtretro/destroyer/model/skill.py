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
        #: The computer's skills. Each stands alone, and as {skill} may have forms parted by |.
        labels = tr("Beginner"), tr("Intermediate"), tr("Expert"), tr("Admiral", "skill")
        return dict(zip(Skill, labels, strict=True))[self]
