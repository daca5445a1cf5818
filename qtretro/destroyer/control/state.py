"""What the window knows beyond the saved game, and the phase that follows from the two."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from qtretro.destroyer.battle import Battle
from qtretro.destroyer.opponents import Opponent, opponent_of
from qtretro.destroyer.rules import Side
from qtretro.destroyer.session import DestroyerSession
from qtretro.shell.game.replay import Replay


class Phase(Enum):
    WAITING = auto()
    """Before the battle, with Set Up closed."""
    MEETING = auto()
    """Hosting or joining, until the other player is there."""
    PLACING = auto()
    SEALED = auto()
    """Our fleet is placed, and the other machine's is not."""
    HANDING_OVER = auto()
    FIRING = auto()
    UNDER_FIRE = auto()
    SINKING = auto()
    """Between the last shot and the score."""
    OVER = auto()
    DEBRIEFING = auto()


class State(QObject):
    changed = Signal()
    """The game or this has changed, and is to be shown."""
    refined = Signal()
    """Only the grids have something new, so whatever the blue box says can stay."""

    def __init__(self, parent: QObject, session: DestroyerSession) -> None:
        super().__init__(parent)
        self._session = session
        # Not stored: after a resume, nobody knows which of two players is at the screen.
        unknown = self.opponent.shares_screen and session.game.fleet.berths
        self.seated: Side | None = None if unknown else Side.PLAYER
        self.meeting = False
        self.is_connected = False
        self.note: Callable[[], str] = str
        """Gives a line about the other machine, to go under the blue box's message."""
        self.setting_up = False
        self.advised = False
        self.score_is_due = False
        self.debrief: Replay[Battle] | None = None
        """It may be of an earlier game, and the one in hand then waits."""
        self._in_hand = session.game.id

    @property
    def opponent(self) -> Opponent:
        return opponent_of(self._session.rules)

    @property
    def viewer(self) -> Side:
        """Who should be at the screen."""
        return self.opponent.viewer(self._session.game)

    @property
    def is_open_sea(self) -> bool:
        """Whether two players are both looking, so that neither's ships are shown."""
        session = self._session
        return (
            self.opponent.shares_screen and session.options.open_sea and bool(session.game.battle)
        )

    @property
    def phase(self) -> Phase:
        game = self._session.game
        if self.meeting:
            return Phase.MEETING
        if self.debrief:
            return Phase.DEBRIEFING
        if game.is_over:
            return Phase.SINKING if self.score_is_due else Phase.OVER
        if self.opponent.shares_screen and self.seated is not self.viewer and not self.is_open_sea:
            return Phase.HANDING_OVER
        if game.battle:
            may_fire = game.turn is self.viewer and not game.battle.awaited
            return Phase.FIRING if may_fire else Phase.UNDER_FIRE
        if game.remote and game.remote.is_sealed:
            return Phase.SEALED
        return Phase.PLACING if self.setting_up else Phase.WAITING

    def is_in(self, *phases: Phase) -> bool:
        return self.phase in phases

    def drop_outrun(self) -> None:
        """Forget what the game has left behind, perhaps by a move in another copy."""
        if self._in_hand != (game := self._session.game).id:
            self._in_hand, self.debrief = game.id, None
        phase = self.phase
        self.setting_up &= phase is Phase.PLACING
        self.advised &= bool(game.turn and game.helped)
        self.score_is_due &= game.is_over
        if phase is Phase.HANDING_OVER or self.is_open_sea:
            self.seated = None
