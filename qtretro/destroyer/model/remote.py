"""What a battle with another machine keeps beyond its shots. It is saved with them, as one row."""

from dataclasses import dataclass
from enum import Enum

from qtretro.core.record import require_counts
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
    meeting: str
    """Names the ticket, which is kept apart because a game can be exported. Rematches share it."""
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
    """The number of the first of them. The numbers run on through a meeting."""
    heard: int = 0
    they_resigned: bool = False
    check: Check = Check.UNCHECKED
    lie_at: str = ""
    we_ask_again: bool = False
    they_ask_again: bool = False

    def __post_init__(self) -> None:
        require_counts(self.first_sent, self.heard)

    @property
    def said(self) -> int:
        return self.first_sent + len(self.sent)
