"""Par and best for the game on the table, worked out while the player thinks."""

from qtretro.core.task import Task
from qtretro.golf.model.game import Setup
from qtretro.golf.play.presenter import Presenter
from qtretro.golf.session import GolfSession


class Verdicts:
    def __init__(self, session: GolfSession, presenter: Presenter) -> None:
        self._session, self._presenter = session, presenter

    def next_job(self) -> Task[None] | None:
        session, bests = self._session, self._presenter.bests
        session.note_par()
        if not bests.knows(session.game):
            return bests.find(session.game)
        return self._find_par(session.game.setup) if session.par is None else None

    def _find_par(self, setup: Setup) -> Task[None]:
        yield from self._session.find_par(setup)
        self._session.note_par()
        self._presenter.render()
