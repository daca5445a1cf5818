"""Par for the latest finished games that were left before the Pro had played their deals."""

from contextlib import suppress
from dataclasses import replace

from qtretro.core.messages import InputError
from qtretro.core.record import parse
from qtretro.core.task import Task
from qtretro.golf.game import GAME, Game, Setup
from qtretro.golf.history import LACKS_PAR
from qtretro.golf.results import GOLF
from qtretro.golf.session import GolfSession
from qtretro.storage.archive import Archive
from qtretro.storage.games import Row

LATEST = 100


class LatePars:
    def __init__(self, session: GolfSession) -> None:
        self._session, self._games = session, session.store.games
        self._waiting: list[str] = []
        """Ids, with the latest last."""
        self._looked_at: tuple[int, str] | None = None

    def next_job(self) -> Task[None] | None:
        # It is asked after every move, and only a result or another game on the table can add work.
        now = self._games.results_changed, self._session.game.id
        if now != self._looked_at and not self._games.has_unsaved:
            if not self._looked_at and (archive := Archive(self._games)).is_small:
                # While that costs nothing, so that History never has to wait for them.
                archive.make_indexes(GOLF.selections)
            self._looked_at = now
            self._waiting = self._games.recently_finished(GOLF.name, LATEST, LACKS_PAR)[::-1]
        while self._waiting:
            if found := self._without_par(self._waiting.pop()):
                return self._give_par(found[1].id, found[1].setup)
        return None

    def _give_par(self, id: str, setup: Setup) -> Task[None]:
        par = yield from self._session.find_par(setup)
        # Read again, for another copy of the program may have been quicker.
        if found := self._without_par(id):
            row, game = found
            self._session.store.amend_game(GOLF, replace(game, pro=par), row)

    def _without_par(self, id: str) -> tuple[Row, Game] | None:
        """The game on the table is left to the session, and one that cannot be read as it is."""
        row = self._games.find(GOLF.name, id)
        if row and row.finished is not None and id != self._session.game.id:
            with suppress(InputError):
                game = GAME.convert(parse(row.saved)).resume()
                return (row, game) if game.pro is None else None
        return None
