"""The battle that waits while a battle of the day, or one with another machine, is fought."""

from dataclasses import dataclass

from qtretro.core.messages import tr
from qtretro.core.record import Record
from qtretro.destroyer.model.game import Game
from qtretro.destroyer.session import DestroyerSession


@dataclass(frozen=True)
class WaitingGames:
    """The ids of the games that were put aside for a battle of the day, the latest last."""

    games: tuple[str, ...] = ()

    def then(self, game: str) -> "WaitingGames":
        return WaitingGames((*self.without(game).games, game))

    def without(self, game: str) -> "WaitingGames":
        return WaitingGames(tuple(each for each in self.games if each != game))


WAITING = Record("destroyer/waiting", lambda: tr("the battle that was put aside"), WaitingGames)


class PutAside:
    def __init__(self, session: DestroyerSession) -> None:
        self._session = session

    def __bool__(self) -> bool:
        return self._session.ranked and bool(self._session.store.load(WAITING).games)

    def add(self, game: Game) -> None:
        if game.is_under_way and not game.day:
            self._session.store.update(WAITING, lambda old: old.then(game.id))

    def remove(self, game_id: str) -> None:
        if game_id in self._session.store.load(WAITING).games:
            self._session.store.update(WAITING, lambda old: old.without(game_id))

    def take_up(self) -> bool:
        """Go back to the latest one that another copy of the program has not ended."""
        session = self._session
        for game_id in reversed(session.store.load(WAITING).games):
            game = session.find(game_id)
            # Taken up before it is struck off, so that a kill in between cannot lose it.
            if game and game.is_under_way:
                session.return_to(game)
            self.remove(game_id)
            if session.game.id == game_id:
                return True
        return False
