"""What a battle with another machine keeps beyond its shots. It is saved with them, as one row."""

from dataclasses import dataclass
from enum import Enum

from qtretro.core.record import require_counts
from qtretro.destroyer.model.opponent import opponent_of
from qtretro.destroyer.model.rules import Rules


class Check(Enum):
    """What came of comparing the other side's answers with its fleet."""

    UNCHECKED = "unchecked"
    HONEST = "honest"
    BROKEN_SEAL = "broken seal"
    FALSE_ANSWER = "false answer"

    @property
    def is_a_lie(self) -> bool:
        return self in (Check.BROKEN_SEAL, Check.FALSE_ANSWER)


@dataclass(frozen=True)
class Remote:
    is_host: bool
    rules: Rules
    terms: str
    """The battle's token and rules, as both sides write them. A seal is bound to it."""
    salt: str
    is_sealed: bool = False
    their_seal: str | None = None
    sent: tuple[str, ...] = ()
    """Our messages, in case they must be sent again."""
    first_sent: int = 0
    """The number of the first of them. It is 0, unless the battle began under protocol 1."""
    heard: int = 0
    they_resigned: bool = False
    check: Check = Check.UNCHECKED
    lie_at: str = ""
    we_ask_again: bool = False
    they_ask_again: bool = False
    they_abandoned: bool = False
    is_void: bool = False
    """Whether it was called off, or one side has lost it. Nothing more is said or heard of it."""
    meeting: str = ""
    """Names the ticket of a battle that began under protocol 1, which knew no friends."""

    def __post_init__(self) -> None:
        require_counts(self.first_sent, self.heard)

    @property
    def is_ours(self) -> bool:
        """Whether the other side is this program, and not KNavalBattle."""
        return opponent_of(self.rules).is_checked

    @property
    def awaits_fleet(self) -> bool:
        return self.is_ours and self.check is Check.UNCHECKED and not self.is_void

    @property
    def said(self) -> int:
        return self.first_sent + len(self.sent)
