"""What the battle by mail and the score to beat both need of the window."""

from datetime import date
from typing import Protocol

from qtretro.core.messages import InputError, tr
from qtretro.destroyer.model.game import Game
from qtretro.destroyer.play.part import Part, PlayWindow
from qtretro.destroyer.play.put_aside import PutAside
from qtretro.destroyer.play.state import Phase
from qtretro.shell.challenge.parts import Days, Offer, Outgoing


class DayBattles(Days, Protocol):
    def target(self, day: date) -> Game:
        """A battle against the day's fleet, before its first shot."""

    def take_up(self, day: date) -> None:
        """Begin the day's first try, or go on with it."""


class Reviewer(Protocol):
    @property
    def shown(self) -> Game | None: ...
    def open(self, game: Game) -> None: ...
    def replay(self, game: Game) -> None: ...


class Sender(Protocol):
    def send(self, outgoing: Outgoing) -> str: ...
    def present(self, offer: Offer) -> None: ...


class ChallengePart(Part):
    def __init__(self, window: PlayWindow, sender: Sender, review: Reviewer) -> None:
        super().__init__(window)
        self._sender, self._review = sender, review

    def _find(self, game_id: str) -> Game | None:
        """One that ended long ago is left only in History."""
        session, store = self._session, self._session.store
        endings = (each for each in store.ledger.endings(session.kind.name, game_id) if each.saved)
        old = (store.load_game(session.kind, each) for each in endings)
        return session.find(game_id) or next(old, None)

    def _require_free_hand(self) -> None:
        if self._state.is_in(Phase.MEETING, Phase.SINKING) or not self._session.can_put_aside:
            raise InputError(tr("Finish or cancel what you are doing, and then try again."))

    def _turn_to(self, game: Game) -> None:
        """Take a game in hand, new or stored. The one that was there waits."""
        session, waiting = self._session, PutAside(self._session)
        if game.id != session.game.id:
            # A friend's battle waits in their list.
            if not session.game.is_with_friend:
                waiting.add(session.game)
            stored = session.find(game.id)
            session.return_to(stored) if stored else session.begin(game)
        if game.saved() != session.game.saved():
            session.move_to(game)
        waiting.remove(game.id)
        self._sound.stop()
        self._state.enter_game(setting_up=not game.battle)
