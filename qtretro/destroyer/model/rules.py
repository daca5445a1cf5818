"""The choices that are fixed once a battle has started."""

from dataclasses import dataclass, replace
from enum import Enum
from random import Random

from qtretro.core.messages import tr
from qtretro.core.record import Json
from qtretro.destroyer.model.board.variant import ORIGINAL, Variant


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


class Side(Enum):
    PLAYER = "player"
    ENEMY = "enemy"

    @property
    def other(self) -> "Side":
        return Side.ENEMY if self is Side.PLAYER else Side.PLAYER


class Hits(Enum):
    """Which part of an enemy ship the fleet panel marks: the one struck, or any."""

    ORDERED = "ordered"
    RANDOM = "random"


class Mode(Enum):
    """How many shots a turn has."""

    STANDARD = "standard"
    SALVO = "salvo"
    """One for each of the shooter's ships afloat."""
    BLIND_SALVO = "blind salvo"
    """As many, but all are called before any is answered."""
    FIRE_AGAIN = "fire again"
    """One, and another after each hit."""


class Against(Enum):
    """Which kind of opponent. `opponent_of` says how they differ."""

    COMPUTER = "computer"
    SAME_SCREEN = "same screen"
    TARGET = "target"
    """A hidden fleet that does not fire back."""
    REMOTE = "remote"
    KNAVALBATTLE = "knavalbattle"
    MAIL = "mail"
    """A friend whose shots have come in a message."""
    HUNT = "hunt"
    """The first half of a battle by mail, in which the friend's fleet does not fire back."""
    CHALLENGE = "challenge"
    """A hidden fleet that a friend has fired at too. It does not fire back."""


@dataclass(frozen=True)
class Rules:
    skill: Skill = Skill.BEGINNER
    first_shot: Side = Side.PLAYER
    hits: Hits = Hits.ORDERED
    """It means nothing where hits are hidden, and is then always ORDERED."""
    mode: Mode = Mode.STANDARD
    against: Against = Against.COMPUTER
    variant: Variant = ORIGINAL

    def __post_init__(self) -> None:
        if not self.variant.named_hits:
            object.__setattr__(self, "hits", Hits.ORDERED)

    @property
    def is_1992(self) -> bool:
        """Whether the original game offered every one of these choices of board and turn."""
        return self.variant == ORIGINAL and self.mode in (Mode.STANDARD, Mode.SALVO)

    @property
    def shows_parts(self) -> bool:
        return self.variant.named_hits and self.hits is Hits.ORDERED

    @property
    def preset(self) -> "Preset | None":
        return next((each for each in Preset if self.under(each) == self), None)

    def under(self, preset: "Preset") -> "Rules":
        variant, mode = preset.value
        return replace(self, variant=variant, mode=mode, hits=Hits.ORDERED)


class Preset(Enum):
    ORIGINAL = Variant(), Mode.STANDARD
    PENCIL_AND_PAPER = Variant("ten", touching=False, named_hits=False), Mode.FIRE_AGAIN
    FOUR_SHIPS = Variant("four", named_hits=False), Mode.STANDARD


def with_opponent(rules: object) -> object:
    """Stored rules of version 1, which had a flag for two players, as those of version 2."""
    if not isinstance(rules, dict):
        return rules
    data: Json = dict(rules)
    against = Against.SAME_SCREEN if data.pop("two_players", False) is True else Against.COMPUTER
    return data | {"against": against.value}


def luck(seed: int, *purpose: object) -> Random:
    """A game's chance for one purpose, the same whatever else has been drawn or replayed."""
    return Random(" ".join(map(str, (seed, *purpose))))
