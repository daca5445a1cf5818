"""Destroyer's game in hand."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import fields, replace
from datetime import date
from functools import partial
from random import Random
from typing import Any

from qtretro.core.record import Editor
from qtretro.core.scores import game_id
from qtretro.destroyer import protocol
from qtretro.destroyer.fleet import Fleet
from qtretro.destroyer.game import LAST_FLEET, Game, LastFleet
from qtretro.destroyer.habits import HABITS, Habits
from qtretro.destroyer.history import EVERY_GAME
from qtretro.destroyer.options import OPTIONS, Options
from qtretro.destroyer.results import DESTROYER
from qtretro.destroyer.rules import Against, Rules
from qtretro.destroyer.skill import Skill
from qtretro.destroyer.stats import STATISTICS, VARIANT_WINS, VICTORIES, Statistics, Tally
from qtretro.shell.game.session import Session
from qtretro.storage.archive import Archive
from qtretro.storage.high_scores import HighScores
from qtretro.storage.store import Store

_RULES = frozenset(field.name for field in fields(Rules))


class DestroyerSession(Session[Game, Options]):
    """With a `seed` every game is that seed's, and none is saved or counted."""

    def __init__(
        self,
        store: Store,
        rng: Random,
        today: Callable[[], date],
        seed: int | None = None,
        game: Game | None = None,
    ) -> None:
        super().__init__(store, DESTROYER, OPTIONS, rng, today, ranked=seed is None)
        self.seed = seed
        if game:
            self._hold(game)
        if not (game or (self._resume() and (self.game.is_unsettled or not self.game.is_over))):
            self._hold(self.fresh())

    @property
    def rules(self) -> Rules:
        """Those of the battle, or of the one that is being set up."""
        if battle := self.game.battle:
            return battle.rules
        if self.game.remote:
            return self.game.remote.rules
        rules = self.options.rules
        rules = replace(rules, variant=self.game.fleet.variant)
        return rules if self.game.enemy is None else replace(rules, against=Against.SAME_SCREEN)

    @property
    def rules_are_fixed(self) -> bool:
        return bool(self.game.enemy or self.game.remote) and not self.game.is_over

    @property
    def habits(self) -> Habits | None:
        """What the Admiral may use. A seeded game must not depend on earlier ones."""
        return self.store.load(HABITS) if self.ranked and self.options.admiral_remembers else None

    @property
    def games_remembered(self) -> int:
        return len(self.store.load(HABITS).fleets)

    @property
    def last_fleet(self) -> Fleet | None:
        """Two players have none, or one could look at what the other had used."""
        fleet = self.store.load(LAST_FLEET).fleet(self.rules.variant)
        return None if fleet.missing or self.rules.against is Against.SAME_SCREEN else fleet

    @property
    def next_rules(self) -> Rules:
        """As `rules`, but after a battle those of the next one."""
        return self.options.rules if self.game.is_over else self.rules

    def option(self, name: str) -> Any:
        if name not in _RULES:
            return super().option(name)
        return getattr(self.next_rules, name)

    def choose(self, **changes: Any) -> None:
        rules = {name: changes.pop(name) for name in _RULES & changes.keys()}
        self.store.update(
            OPTIONS, lambda old: replace(old, rules=replace(old.rules, **rules), **changes)
        )
        if "variant" in rules and not self.game.battle:
            self.move_to(self.game.under(rules["variant"]))

    def high_scores(self) -> HighScores[Any]:
        return HighScores(self.store, VICTORIES if self.rules.is_1992 else VARIANT_WINS)

    @property
    def statistics(self) -> Statistics:
        return self.store.load(STATISTICS)

    def tally(self, skill: Skill) -> Tally:
        return self.statistics.at(skill)

    def read_ahead(self) -> None:
        """Have the store parse now what the first and last shots will need."""
        self.store.find(HABITS)
        self.store.find(STATISTICS)
        self.store.find(self.high_scores().record)
        if self.ranked and (archive := Archive(self.store.games)).is_small:
            # While that costs nothing, so that History never has to wait for them.
            archive.make_indexes(DESTROYER.selections)

    def clear_statistics(self) -> None:
        def clear(records: Editor) -> None:
            records.update(STATISTICS, lambda old: replace(old, skills={}, variants={}))
            records.remove(HABITS)

        self.store.change(clear)

    def empty_history(self) -> None:
        with closing(Archive(self.store.games)) as archive:
            archive.strike_out(EVERY_GAME, DESTROYER.name)

    def start(self) -> None:
        game = self.game
        self.move_to(
            protocol.seal_fleet(game) if game.remote else game.start(self.rules, self.habits)
        )
        if self.ranked and self.rules.against is not Against.SAME_SCREEN:
            remember = partial(LastFleet.including, fleet=self.game.fleet)
            self.store.change(lambda now: now.update(LAST_FLEET, remember), after_frame=True)

    def give_up(self) -> None:
        if (game := self.game).turn:
            self.move_to(protocol.resign(game) if game.remote else replace(game, given_up=True))

    def drop(self) -> None:
        """Leave the game in hand as it is, and uncounted."""
        self.begin(self.fresh())

    def keep(self, game: Game) -> None:
        """As `move_to`, but also for news that follows the end and leaves the result alone."""
        if self.game.is_over and game.outcome == self.game.outcome:
            self.amend(game)
        else:
            self.move_to(game)

    def begin_again(self) -> None:
        """A battle that is under way is given up."""
        self.give_up()
        self.drop()

    def begin_rematch(self) -> None:
        """As `begin_again`, with this battle's rules whatever was chosen since."""
        self.give_up()
        if (rules := self.rules) != self.options.rules:
            self.store.update(OPTIONS, lambda old: replace(old, rules=rules))
        self.drop()

    def fresh(self) -> Game:
        seed = self.rng.getrandbits(53) if self.seed is None else self.seed
        return Game(game_id(self.rng), seed, Fleet((), self.options.rules.variant))
