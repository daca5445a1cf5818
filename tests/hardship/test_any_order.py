"""Commands in any order keep each game's statistics equal to a plain list of its results."""

import tempfile
from collections import Counter
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from qtretro.core.messages import IllegalMove
from qtretro.destroyer import Fleet, Skill
from qtretro.destroyer import entry as sea
from qtretro.destroyer.ai.computer import next_shot
from qtretro.destroyer.model.board.grid import CELLS
from qtretro.destroyer.model.leagues import LEAGUES
from qtretro.destroyer.model.results import DESTROYER
from qtretro.destroyer.model.rules import Mode, Side
from qtretro.destroyer.model.rules import Rules as SeaRules
from qtretro.destroyer.network import protocol
from qtretro.destroyer.session import DestroyerSession
from qtretro.golf import Rules, solve
from qtretro.golf import entry as course
from qtretro.golf.model.game import Setup
from qtretro.golf.model.results import GOLF
from qtretro.golf.session import GolfSession
from qtretro.shell.game.today import local_date
from qtretro.storage.ledger.jobs import Mark
from qtretro.storage.store import Store
from tests.ledger import mark

ENDINGS = Counter()


class Machine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.rng, self.results = Random(1), {}
        self.endings, self.cleared = {}, set()
        self.quit_and_resume()

    def new_store(self):
        self.store = Store(Path(self.folder.name, "settings.ini"))
        return self.store

    def teardown(self):
        assert self.store.take_notices() == []
        self.store.close()
        self.folder.cleanup()


class Golf(Machine):
    """`results` holds the rules and the cards left of each game that counts."""

    @rule()
    def quit_and_resume(self):
        self.session = GolfSession(self.new_store(), self.rng, date.today)

    def do(self, command, *arguments):
        before = self.session.game
        try:
            command(*arguments)
        except IllegalMove:
            assert self.session.game == before
            return
        game = self.session.game
        if game.table.is_over:
            self.endings[game.id, game.history.played] = game.setup.rules
            # Coming back to an ending changes nothing, so one that was cleared stays so.
            if (game.id, game.history.played) not in self.cleared:
                self.results[game.id] = game.setup.rules, game.table.cards_left
            ENDINGS["golf", game.table.is_won] += 1
        elif game.id == before.id:
            self.results.pop(game.id, None)

    @rule(move=st.sampled_from("1234567d"))
    def play(self, move):
        self.do(self.session.play, move)

    @rule(well=st.booleans())
    def play_to_the_end(self, well):
        for move in solve(self.session.game.table).moves if well else "":
            self.do(self.session.play, move)
        while not (table := self.session.game.table).is_over:
            self.do(self.session.play, table.moves()[-1])

    @rule(command=st.sampled_from(["undo", "undo", "redo", "restart"]))
    def step(self, command):
        self.do(getattr(self.session, command))

    @rule(deal=st.integers(1, 3))
    def new(self, deal):
        self.session.deal(Setup(deal, self.session.rules))

    @rule(rules=st.sampled_from(Rules))
    def change_rules(self, rules):
        self.session.choose(rules=rules)

    @rule()
    def clear(self):
        rules = self.session.game.setup.rules
        mark(self.store, GOLF, Mark("cleared", "league", [rules.value]))
        self.cleared |= {each for each, its in self.endings.items() if its is rules}
        self.results = {game: each for game, each in self.results.items() if each[0] is not rules}

    @invariant()
    def the_counts_agree(self):
        for name, shown in course.report(self.store, local_date()).items():
            left = Counter(str(n) for rules, n in self.results.values() if rules.value == name)
            assert shown["won"] == left.pop("0", 0) and shown["losses"] == left
            assert shown["won"] <= shown["played"] == shown["won"] + left.total()


def league(rules):
    return rules.skill.value if rules.mode in (Mode.STANDARD, Mode.SALVO) else "five"


class Destroyer(Machine):
    """`results` holds the `league` of each battle that counts, and whether it was won."""

    @rule()
    def quit_and_resume(self):
        self.session = DestroyerSession(self.new_store(), self.rng, date.today, protocol)

    @precondition(lambda self: not self.session.game.battle)
    @rule(skill=st.sampled_from(Skill), mode=st.sampled_from(Mode))
    def start(self, skill, mode):
        game = replace(self.session.game, fleet=Fleet.random(self.rng))
        self.session.move_to(game.start(SeaRules(skill=skill, mode=mode), self.session.notes))

    @precondition(lambda self: self.session.game.turn)
    @rule(shots=st.sampled_from([1, 9, 200]), well=st.booleans())
    def fire(self, shots, well):
        for _ in range(shots):
            if not (game := self.session.game).turn:
                break
            battle, enemy = game.battle, game.battle.fleet(Side.ENEMY)
            unshot = set(CELLS) - battle.chart(Side.PLAYER).shots.keys()
            cell = min(unshot, key=lambda cell: (bool(enemy.ship_at(cell)) != well, cell))
            mine = game.turn is Side.PLAYER
            self.session.move_to(game.fire(cell if mine else next_shot(battle)))
        if winner := (game := self.session.game).battle.winner:
            self.results[game.id] = league(game.battle.rules), winner is Side.PLAYER
            ENDINGS["destroyer", winner is Side.PLAYER] += 1

    @rule(well=st.booleans())
    def play_a_whole_battle(self, well):
        self.new()
        self.start(Skill.EXPERT, Mode.STANDARD)
        self.fire(200, well)

    @rule()
    def new(self):
        if (game := self.session.game).turn:
            self.results[game.id] = league(game.battle.rules), False
        self.session.begin_again()

    @rule()
    def clear(self):
        mark(self.store, DESTROYER, Mark("cleared", "league", LEAGUES))
        self.results = {}

    @invariant()
    def the_counts_agree(self):
        report = sea.report(self.store, local_date())
        for name, shown in (report["skills"] | report["variants"]).items():
            wins = [won for league, won in self.results.values() if league == name]
            assert (shown["played"], shown["won"]) == (len(wins), sum(wins))


@pytest.mark.slow
@pytest.mark.parametrize("machine", [Golf, Destroyer])
def test_any_order_of_commands(qapp, machine):
    run_state_machine_as_test(machine, settings=settings(max_examples=25, stateful_step_count=30))
    assert all(ENDINGS[machine.__name__.lower(), won] for won in (True, False))
