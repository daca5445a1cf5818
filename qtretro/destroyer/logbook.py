"""The game in hand, kept in step with the store."""

from random import Random

from qtretro.core.rng import game_id
from qtretro.destroyer.game import GAME, Game
from qtretro.destroyer.stats import STATISTICS
from qtretro.shell.store import Store


class Logbook:
    """Saves every move and counts every result.

    With a `seed` it does neither: every game is that seed's, and the store is left alone.
    """

    def __init__(self, store: Store, rng: Random, seed: int | None, game: Game | None) -> None:
        self._store = store
        self._rng = rng
        self.seed = seed
        self._seen = store.find(GAME) if self.ranked else None
        resumed = Game.resume(self._seen) if self._seen else None
        self.game = game or (resumed if resumed and not resumed.is_over else self._fresh())

    @property
    def ranked(self) -> bool:
        return self.seed is None

    def catch_up(self) -> bool:
        """Take over the game that another copy of the program has saved, if one has."""
        stored = self._store.find(GAME) if self.ranked else None
        if stored is None or stored == self._seen:
            return False
        self._seen, self.game = stored, Game.resume(stored)
        return True

    def write(self, game: Game) -> bool:
        """Move on to `game`; or catch up instead, and say False, if another copy moved first."""
        if not self.ranked:
            self.game = game
            return True
        with self._store.transaction():
            if self.catch_up():
                return False
            # The result goes first: should the rest be lost, its id stops it counting twice.
            if game.is_over:
                self._count(game)
            elif game.id != self.game.id and self.game.turn:
                self._count(self.game)
            self._seen, self.game = game.saved(), game
            self._store.save(GAME, self._seen)
        return True

    def begin_again(self) -> bool:
        """Write a new game. A battle that is under way counts as a defeat."""
        return self.write(self._fresh())

    def _fresh(self) -> Game:
        seed = self._rng.getrandbits(53) if self.seed is None else self.seed
        return Game(game_id(self._rng), seed)

    def _count(self, game: Game) -> None:
        if battle := game.battle:
            self._store.update(STATISTICS, lambda old: old.after(game.id, battle))
