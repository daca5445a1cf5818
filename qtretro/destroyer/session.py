"""The game in hand, kept in step with the store."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from random import Random

from qtretro.core.scores import game_id
from qtretro.destroyer.game import GAME, LAST_FLEET, Game, LastFleet
from qtretro.destroyer.habits import HABITS, Habits
from qtretro.destroyer.options import OPTIONS
from qtretro.destroyer.rules import Battle, Side
from qtretro.destroyer.scoring import Score
from qtretro.destroyer.stats import STATISTICS, VICTORIES, Victory
from qtretro.storage.high_scores import Claim, HighScores
from qtretro.storage.store import Store


class DestroyerSession:
    """Saves every move and counts every result.

    With a `seed` it does neither: every game is that seed's, and the store is left alone.
    """

    def __init__(
        self,
        store: Store,
        rng: Random,
        seed: int | None,
        game: Game | None,
        today: Callable[[], date],
    ) -> None:
        self._today = today
        self.high_scores: HighScores[Victory] = HighScores(store, VICTORIES)
        self.unnamed: Claim[Victory] | None = None
        self._store = store
        self._rng = rng
        self.seed = seed
        self._seen = store.find(GAME) if self.ranked else None
        resumed = Game.resume(self._seen) if self._seen else None
        self.game = game or (resumed if resumed and not resumed.is_over else self._fresh())

    @property
    def ranked(self) -> bool:
        return self.seed is None

    @property
    def habits(self) -> Habits | None:
        """What the Admiral may use. A seeded game must not depend on earlier ones."""
        remembers = self.ranked and self._store.load(OPTIONS).admiral_remembers
        return self._store.load(HABITS) if remembers else None

    def read_ahead(self) -> None:
        """Have the store parse now what the first and last shots will need."""
        if self.ranked:
            self._store.find(HABITS)
            self._store.find(STATISTICS)
            self._store.find(VICTORIES)

    def clear_statistics(self) -> None:
        with self._store.transaction():
            self._store.update(STATISTICS, lambda old: replace(old, skills={}))
            self._store.remove(HABITS)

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
            if game.battle and not self.game.battle and not game.battle.rules.two_players:
                self._store.save(LAST_FLEET, LastFleet(str(game.fleet)))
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
        battle, statistics = game.battle, self._store.load(STATISTICS)
        if not battle or battle.rules.two_players or game.id in statistics.counted:
            return
        if battle.winner is Side.PLAYER:
            self._rank(game, battle)
        self._store.save(STATISTICS, statistics.after(game.id, battle))
        if battle.winner and (habits := self.habits) is not None:
            shots = list(battle.chart(Side.PLAYER).shots)
            self._store.save(HABITS, habits.after(game.fleet, shots))

    def _rank(self, game: Game, battle: Battle) -> None:
        score, today = Score.of(battle).total, self._today()
        self.unnamed = self.high_scores.claim(
            Victory(id=game.id, date=today, helped=game.helped, score=score, rules=battle.rules)
        )
