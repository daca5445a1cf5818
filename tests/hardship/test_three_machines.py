"""Three machines play, clear, change their clocks, export and import in any order."""

from collections import Counter
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from itertools import count, permutations
from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from qtretro.destroyer.model.leagues import LEAGUES
from qtretro.destroyer.model.results import DESTROYER
from qtretro.destroyer.network import protocol
from qtretro.destroyer.session import DestroyerSession, stored_notes
from qtretro.golf import Rules, Table
from qtretro.golf.model.game import Setup
from qtretro.golf.model.results import GOLF
from qtretro.golf.session import GolfSession
from qtretro.shell.daily.feature import note_begun
from qtretro.storage.ledger.jobs import Mark
from qtretro.storage.store import Store
from tests.golf.lines import WIN_ON_2
from tests.ledger import endings, export, import_, mark, report
from tests.storage.disks import fight

HOUR_MS, NOON = 3_600_000, 1_798_027_200_000
MACHINE = st.integers(0, 2)


def losing_line(first):
    """On deal 2: some of the winning moves, and then only draws while there are any."""
    table, moves = Table.deal(2), WIN_ON_2[:first]
    for move in moves:
        table = table.play(move)
    while not table.is_over:
        moves += table.moves()[-1]
        table = table.play(moves[-1])
    return moves, table.score


LINES = [(WIN_ON_2, 0), *map(losing_line, (0, 9, 30))]


class Machine:
    def __init__(self, file, number, ticks):
        self.file, self.rng, self.ticks, self.fast = file, Random(number), ticks, 0
        self.marks = {}
        """The test's own list of the endings that this machine has, each with its marks."""
        self.firsts = {}
        self.start()

    def clock(self):
        return NOON + self.fast + next(self.ticks)

    def today(self):
        return datetime.fromtimestamp((NOON + self.fast) / 1000, UTC).date()

    def start(self):
        self.store = Store(self.file, clock=self.clock)
        self.golf = GolfSession(self.store, self.rng, self.today)
        self.destroyer = DestroyerSession(self.store, self.rng, self.today, protocol)


class ThreeMachines(RuleBasedStateMachine):
    """An ending is a game's id and its moves. Nothing here is read back from the program."""

    def __init__(self, folder, reached):
        super().__init__()
        reached["runs"] += 1
        self.folder, self.reached, ticks = folder / str(reached["runs"]), reached, count()
        self.machines = [Machine(self.folder / f"{at}.ini", at, ticks) for at in range(3)]
        self.scores, self.names, self.battles = {}, {}, {}
        self.stands = {}
        """The ending of each game of Golf as it stands last, or None."""
        self.days, self.exports = {}, []

    @rule(at=MACHINE, line=st.sampled_from(LINES), is_daily=st.booleans())
    def play(self, at, line, is_daily):
        machine = self.machines[at]
        session, day = machine.golf, machine.today()
        if is_daily := is_daily and not session.store.calendar(GOLF.name).result(day):
            note_begun(session, day)
        session.deal(Setup(2, Rules.CLASSIC, day=day if is_daily else None))
        self.finish(machine, line)
        if is_daily:
            self.reached["a day played twice"] += day in self.days
            self.days.setdefault(day, []).append((machine.clock(), line[1]))

    @rule(at=MACHINE, line=st.sampled_from(LINES))
    def retry(self, at, line):
        machine = self.machines[at]
        if (game := machine.golf.game).id in self.stands:
            machine.golf.restart()
            self.finish(machine, line)
            self.reached["retry after a win" if game.table.is_won else "retry"] += 1

    @rule(at=MACHINE, redo=st.booleans())
    def undo(self, at, redo):
        if (session := self.machines[at].golf).game.table.is_lost:
            before = report(session.store), endings(session.store)
            session.undo()
            if redo:
                session.redo()
                after = [each._replace(withdrawals=each.is_withdrawn) for each in before[1]]
                now = [it._replace(withdrawals=it.is_withdrawn) for it in endings(session.store)]
                assert (report(session.store), now) == (before[0], after)
            else:
                self.stands[session.game.id] = None
                self.reached["undo"] += 1

    def finish(self, machine, line):
        (moves, score), session = line, machine.golf
        game = session.game
        for move in moves[:-1]:
            game = game.play(move)
        session.move_to(game)
        session.play(moves[-1])
        self.stands[game.id] = ending = game.id, moves
        self.scores[ending] = score
        machine.marks.setdefault(ending, set())
        if not score:
            self.names[ending] = machine.rng.choice(["Ann", "Bo", "Cy"])
            session.take_unnamed().settle(self.names[ending])

    @rule(at=MACHINE, won=st.booleans())
    def fight(self, at, won):
        self.battles[battle := fight(self.machines[at].destroyer, won=won)] = won
        self.machines[at].marks[battle] = set()

    @rule(at=MACHINE, what=st.sampled_from(["cleared", "erased", "hidden"]), golf=st.booleans())
    def clear(self, at, what, golf):
        machine, leagues = self.machines[at], ["classic"] if golf else LEAGUES
        mark(machine.store, GOLF if golf else DESTROYER, Mark(what, "league", leagues))
        for ending, marks in machine.marks.items():
            if (ending in self.scores) == golf:
                marks.add(what)

    @rule(at=MACHINE, hours=st.sampled_from([-48, -24, 1, 24, 24, 24, 24 * 400]))
    def change_the_clock(self, at, hours):
        self.machines[at].fast += hours * HOUR_MS

    @rule(at=MACHINE)
    def quit_and_come_back(self, at):
        self.machines[at].store.close()
        self.machines[at].start()

    @rule(at=MACHINE)
    def export(self, at):
        file, machine = self.folder / f"{len(self.exports)}.json", self.machines[at]
        self.exports.append((export(machine.store, file), deepcopy(machine.marks)))

    @precondition(lambda self: self.exports)
    @rule(at=MACHINE, which=st.integers(0, 20))
    def import_(self, at, which):
        (file, theirs), machine = self.exports[which % len(self.exports)], self.machines[at]
        in_hand, had = machine.store.games.latest("golf"), machine.store.calendar("golf").played
        import_(machine.store, file)
        for ending, marks in theirs.items():
            self.reached["brought back"] += bool(machine.marks.get(ending, marks) - marks)
            machine.marks[ending] = machine.marks.get(ending, marks) & marks
        once = report(machine.store), endings(machine.store)
        assert not any(import_(machine.store, file))
        assert (report(machine.store), endings(machine.store)) == once
        assert machine.store.games.latest("golf") == in_hand
        assert machine.store.calendar("golf").played >= had

    @invariant()
    def no_first_ending_ever_changes(self):
        for machine in self.machines:
            for game in self.stands:
                if found := machine.store.ledger.endings("golf", game):
                    first = found[0]
                    what = first.id, first.score, first.day, first.late, first.rated, first.helped
                    assert machine.firsts.setdefault(game, what) == what
                else:
                    assert game not in machine.firsts

    def teardown(self):
        for source, target in [*permutations(range(3), 2), (2, 0), (0, 1)]:
            self.export(source)
            self.import_(target, len(self.exports) - 1)
        self.no_first_ending_ever_changes()
        first, *others = (self.records_of(machine.store) for machine in self.machines)
        assert others == [first, first]
        self.compare_with_a_plain_count(self.machines[0])
        for machine in self.machines:
            assert machine.store.take_notices() == []
            machine.store.close()

    def records_of(self, store):
        calendar = store.calendar("golf")
        days = [calendar.result(day) for day in self.days]
        return report(store), days, stored_notes(store), sorted(endings(store))

    def compare_with_a_plain_count(self, machine):
        store, marks, printed = machine.store, machine.marks, report(machine.store)
        classic, beginner = printed["golf"]["classic"], printed["destroyer"]["skills"]["beginner"]
        counted = [each for each in self.stands.values() if each and "cleared" not in marks[each]]
        scores = Counter(str(self.scores[each]) for each in counted)
        assert (classic["played"], classic["won"]) == (len(counted), scores.pop("0", 0))
        assert classic["losses"] == scores
        names = {name for each, name in self.names.items() if "erased" not in marks[each]}
        assert sorted(each["name"] for each in classic["top10"]) == sorted(names)

        wins = [won for each, won in self.battles.items() if "cleared" not in marks[each]]
        assert (beginner["played"], beginner["won"]) == (len(wins), sum(wins))
        placed = sum(won and "erased" not in marks[each] for each, won in self.battles.items())
        assert len(beginner["top10"]) == min(placed, 10)
        assert len(stored_notes(store).fleets) == min(sum(self.battles.values()), 20)

        listed = [each for each in marks if "hidden" not in marks[each]]
        assert len(endings(store)) == len(listed)
        calendar = store.calendar("golf")
        days = {day: min(results)[1] for day, results in self.days.items()}
        assert {day: calendar.result(day).score for day in days} == days
        runs = (next(n for n in count() if day + timedelta(n) not in days) for day in days)
        assert (calendar.played, calendar.best_streak) == (len(days), max(runs, default=0))


@pytest.mark.parametrize("runs", [3, pytest.param(60, marks=pytest.mark.slow)])
def test_they_end_with_the_same_records_which_a_plain_count_gives(qapp, tmp_path, runs):
    reached, limits = (
        Counter(),
        settings(max_examples=runs, stateful_step_count=40, phases=[Phase.generate]),
    )
    run_state_machine_as_test(lambda: ThreeMachines(tmp_path, reached), settings=limits)
    wanted = "retry", "retry after a win", "undo", "brought back", "a day played twice"
    assert runs < 10 or all(reached[each] for each in wanted), reached
