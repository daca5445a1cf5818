"""Golf's records as the releases before the ledger stored them, and what becomes of each."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from qtretro.core.daily import Begun, begun_record
from qtretro.core.ledger.old import Conversion, OldCalendar, OldGame, OldStart, check_names
from qtretro.core.ledger.result import Result
from qtretro.core.ledger.statistics import Share, Totals
from qtretro.core.messages import InputError, tr
from qtretro.core.record import MOST_IMPORTED, Editor, Json, Record, parse, require_counts
from qtretro.core.scores import PLAYER
from qtretro.golf.model.game import GAME, SavedGame
from qtretro.golf.model.results import NAME, Win, check, result_of, round_result, rounds_list
from qtretro.golf.model.round import Round, RoundScore
from qtretro.golf.model.rules import Rules


@dataclass(frozen=True)
class _Ended:
    id: str
    cards_left: int


@dataclass(frozen=True)
class _Statistics:
    earlier: Totals = field(default_factory=Totals)
    recent: tuple[_Ended, ...] = ()

    def totals(self, without: Iterable[str] = ()) -> Totals:
        totals, gone = Totals(), set(without)
        totals.include(self.earlier)
        for each in self.recent:
            if not (each.cards_left and each.id in gone):
                game = Result(NAME, "", "", "", won=not each.cards_left, score=each.cards_left)
                totals.add(game, totals.streak)
        return totals

    def check(self) -> None:
        check(Share(NAME, "", "", self.totals()))

    def check_import(self) -> None:
        totals = self.totals()
        require_counts(totals.played, abs(totals.streak), totals.best_streak, below=MOST_IMPORTED)


@dataclass(frozen=True)
class _Wins:
    entries: tuple[Win, ...] = ()


@dataclass(frozen=True)
class _BestRounds:
    entries: tuple[RoundScore, ...] = ()


@dataclass(frozen=True)
class _Finished:
    round: Round
    day: date


@dataclass(frozen=True)
class _Unranked:
    """Finished rounds that waited for the Pro to play their holes."""

    rounds: tuple[_Finished, ...] = ()

    def check(self) -> None:
        for each in self.rounds:
            each.round.check()


def _statistics(rules: Rules) -> Record[_Statistics]:
    return Record(
        f"golf/{rules.value}/statistics",
        lambda: tr("Golf's {rules} statistics", rules=rules.noun),
        _Statistics,
        check=_Statistics.check,
        check_import=_Statistics.check_import,
    )


def _wins(rules: Rules) -> Record[_Wins]:
    return Record(
        f"golf/{rules.value}/top10",
        lambda: tr("Golf's {rules} Top 10", rules=rules.noun),
        _Wins,
        check_import=check_names,
    )


def _best_rounds(rules: Rules) -> Record[_BestRounds]:
    return Record(
        f"golf/{rules.value}/rounds",
        lambda: tr("Golf's best {rules} rounds", rules=rules.noun),
        _BestRounds,
        check_import=check_names,
    )


_CALENDAR = Record(
    "golf/calendar", lambda: tr("Golf's calendar"), OldCalendar, check=OldCalendar.days
)
_UNRANKED = Record(
    "golf/unranked",
    lambda: tr("the rounds of Golf that wait for their par"),
    _Unranked,
    check=_Unranked.check,
)

RECORDS: list[Record[Any]] = [
    *(record(rules) for rules in Rules for record in (_statistics, _wins, _best_rounds)),
    _CALENDAR,
    _UNRANKED,
]


def result(game: OldGame) -> Result:
    saved: SavedGame = GAME.convert(parse(game.saved))
    return result_of(saved, game.saved, game.score)


def convert(records: Editor, old: Conversion, unfinished: Iterable[OldStart]) -> None:
    name = records.load(PLAYER).name
    _leave_out_second_tries(old, unfinished)
    old.name_uncounted(name)
    for rules in Rules:
        if statistics := records.find(_statistics(rules)):
            withdrawn = old.uncounted - {each.game_id for each in old.results}
            latest = [each.id for each in statistics.recent]
            old.keep_statistics(rules.value, statistics.totals(without=withdrawn), latest)
        if wins := records.find(_wins(rules)):
            old.keep_top10([rules.value], [(win, _win(win, rules)) for win in wins.entries])
        rounds = records.load(_best_rounds(rules)).entries
        old.keep_top10([], [(each, _round(each, rules)) for each in rounds])
    for waiting in records.load(_UNRANKED).rounds:
        fields = round_result(waiting.round)._replace(name=name)._asdict()
        del fields["game"], fields["date"], fields["sequence"]
        old.add(fields.pop("id"), waiting.day, **fields)
    old.keep_calendar(records.load(_CALENDAR))


def carry_over(records: Editor) -> None:
    if (begun := records.load(_CALENDAR).begun) and not records.find(begun_record(NAME)):
        records.save(begun_record(NAME), Begun(begun))


def _win(win: Win, rules: Rules) -> Json:
    return {"top10": rules.value, "won": True, "score": -win.cards_left, "deal": win.deal}


def _round(round: RoundScore, rules: Rules) -> Json:
    figures = {"score": round.score, "perfect": round.par, "par": round.pro, "course": round.course}
    return {"top10": rounds_list(rules, before_the_pro=round.pro is None), **figures}


def _leave_out_second_tries(old: Conversion, unfinished: Iterable[OldStart]) -> None:
    """Take out of the handicap each game that ended after another of its deal had shown a card."""
    deals = Counter(each.deal for each in old.results)
    starts: dict[int | None, list[tuple[int, str]]] = {}
    for game in unfinished:
        with suppress(InputError):
            saved: SavedGame = GAME.convert(parse(game.saved))
            if saved.setup.deal in deals and saved.has_shown_a_card:
                starts.setdefault(saved.setup.deal, []).append((game.started, game.id))
    for each in old.results:
        if deals[each.deal] > 1:
            starts.setdefault(each.deal, []).append((each.started, each.game_id))
    earliest = {deal: sorted(games)[:2] for deal, games in starts.items()}
    for each in old.results:
        others = earliest.get(each.deal, [])
        if any(started < each.finished and id != each.game_id for started, id in others):
            old.change(each, rated=None)
