"""Destroyer's records as the releases before the ledger stored them, and what becomes of each."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass, field
from datetime import date
from functools import lru_cache
from itertools import islice
from typing import Any

from qtretro.core.daily import Begun, begun_record
from qtretro.core.ledger.old import Conversion, OldCalendar, OldGame, OldStart, check_names
from qtretro.core.ledger.result import Result, digest
from qtretro.core.ledger.statistics import Totals
from qtretro.core.messages import InputError, tr
from qtretro.core.record import MOST_IMPORTED, Editor, Json, Record, parse, require_counts
from qtretro.core.scores import PLAYER
from qtretro.destroyer.model.board.fleet import Fleet
from qtretro.destroyer.model.board.grid import Cell
from qtretro.destroyer.model.game import GAME, Game, SavedGame
from qtretro.destroyer.model.leagues import LEAGUES, SKILL_LEAGUES, VariantWin, Victory, variant_key
from qtretro.destroyer.model.match import PLAYERS, Pair, Players, match_league, require_pair
from qtretro.destroyer.model.notes import NOTES, Notes
from qtretro.destroyer.model.opponent import opponent_of
from qtretro.destroyer.model.results import NAME, result_of, rules_key
from qtretro.destroyer.model.rules import Mode, Rules, Side, Skill

_LONG_AGO = date(1992, 1, 1)


@dataclass(frozen=True)
class _Tally:
    played: int = 0
    won: int = 0
    shots: int = 0
    hits: int = 0
    best_score: int = 0
    fewest_shots: int = 0

    def __post_init__(self) -> None:
        require_counts(*astuple(self))
        if self.won > self.played or self.hits > self.shots:
            raise InputError(tr("it has more wins than games, or more hits than shots"))

    @property
    def totals(self) -> Totals:
        losses = {0: self.played - self.won} if self.played > self.won else {}
        records = self.best_score, self.fewest_shots
        return Totals(self.won, losses, 0, 0, self.shots, self.hits, *records)


@dataclass(frozen=True)
class _Statistics:
    skills: dict[Skill, _Tally] = field(default_factory=dict)
    counted: tuple[str, ...] = ()
    variants: dict[str, _Tally] = field(default_factory=dict)

    @property
    def leagues(self) -> dict[str, _Tally]:
        return {skill.value: tally for skill, tally in self.skills.items()} | self.variants

    def check_import(self) -> None:
        for tally in self.leagues.values():
            require_counts(*astuple(tally), below=MOST_IMPORTED)


@dataclass(frozen=True)
class _Victories:
    entries: tuple[Victory, ...] = ()


@dataclass(frozen=True)
class _VariantWins:
    entries: tuple[VariantWin, ...] = ()


@dataclass(frozen=True)
class _Match:
    names: Pair
    wins: tuple[int, ...] = (0, 0)

    def __post_init__(self) -> None:
        require_pair(self.names)
        require_counts(*self.wins, below=MOST_IMPORTED)
        if len(self.wins) != len(Side):
            raise InputError(tr("a match is between two players"))


@dataclass(frozen=True)
class _Matches:
    players: Pair = ()
    matches: tuple[_Match, ...] = ()
    counted: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        require_pair(self.players)


_STATISTICS = Record(
    "destroyer/statistics",
    lambda: tr("the Destroyer statistics"),
    _Statistics,
    check_import=_Statistics.check_import,
)
_VICTORIES = Record(
    "destroyer/top10", lambda: tr("the Destroyer Top 10"), _Victories, check_import=check_names
)
_VARIANT_WINS = Record(
    "destroyer/variant-top10",
    lambda: tr("the Top 10s of Destroyer's other rules"),
    _VariantWins,
    check_import=check_names,
)
_CALENDAR = Record(
    "destroyer/calendar", lambda: tr("Destroyer's calendar"), OldCalendar, check=OldCalendar.days
)
_MATCHES = Record("destroyer/matches", lambda: tr("the tallies of two players"), _Matches)

RECORDS: list[Record[Any]] = [_STATISTICS, _VICTORIES, _VARIANT_WINS, NOTES, _CALENDAR, _MATCHES]


def result(game: OldGame) -> Result:
    saved: SavedGame = GAME.convert(parse(game.saved))
    return result_of(saved, game.saved, own_hits(saved), game.score, bool(game.won))


def own_hits(saved: SavedGame) -> list[bool]:
    """Whether each of the player's shots hit. Where it can, it spares a replay, which is slow."""
    setup, rules = saved.setup, saved.setup.rules
    if not rules or saved.remote or rules.mode is Mode.BLIND_SALVO:
        battle = Game.resume(saved).battle
        return [shot.hit for shot in battle.shots if shot.side is Side.PLAYER] if battle else []
    fleets = {Side.PLAYER: setup.player, Side.ENEMY: setup.enemy or ""}
    afloat = {
        side: [berth.mask for berth in Fleet.parse(text, rules.variant).berths]
        for side, text in fleets.items()
    }
    cells = (_bit(move) for move in saved.moves[: saved.cursor])
    return [hit for side, hit in _shots(rules, cells, afloat) if side is Side.PLAYER]


@lru_cache(maxsize=256)
def _bit(move: str) -> int:
    return Cell.parse(move).bit


def _shots(
    rules: Rules, cells: Iterator[int], afloat: dict[Side, list[int]]
) -> Iterator[tuple[Side, bool]]:
    is_alone = not opponent_of(rules).fires_back
    side = Side.PLAYER if is_alone else rules.first_shot
    while turn := list(islice(cells, len(afloat[side]) if rules.mode is Mode.SALVO else 1)):
        for cell in turn:
            hit = any(hull & cell for hull in afloat[side.other])
            if hit:
                afloat[side.other] = [rest for hull in afloat[side.other] if (rest := hull & ~cell)]
            yield side, hit
        if not (is_alone or (hit and rules.mode is Mode.FIRE_AGAIN)):
            side = side.other


def convert(records: Editor, old: Conversion, unfinished: Iterable[OldStart]) -> None:
    old.name_uncounted(records.load(PLAYER).name)
    if statistics := records.find(_STATISTICS):
        for league in LEAGUES:
            tally = statistics.leagues.get(league, _Tally())
            old.keep_statistics(league, tally.totals, statistics.counted)
    if victories := records.find(_VICTORIES):
        places = [(win, _place(win, win.rules.skill.value, win.score)) for win in victories.entries]
        old.keep_top10(SKILL_LEAGUES, places)
    if wins := records.find(_VARIANT_WINS):
        others = [(it, _place(it, variant_key(it.rules.variant), it.shots)) for it in wins.entries]
        old.keep_top10(LEAGUES[len(SKILL_LEAGUES) :], others)
    if matches := records.find(_MATCHES):
        _keep_matches(old, matches)
    _keep_notes(old, records.load(NOTES))
    old.keep_calendar(records.load(_CALENDAR))


def carry_over(records: Editor) -> None:
    if (begun := records.load(_CALENDAR).begun) and not records.find(begun_record(NAME)):
        records.save(begun_record(NAME), Begun(begun))
    if (names := records.load(_MATCHES).players) and not records.find(PLAYERS):
        records.save(PLAYERS, Players(names))


def _place(win: Victory | VariantWin, top10: str, score: int) -> Json:
    return {"top10": top10, "won": True, "score": score, "rules": rules_key(win.rules)}


def _keep_matches(old: Conversion, matches: _Matches) -> None:
    tallies = {match_league(each.names): each.wins for each in matches.matches}
    played = {each.league for each in old.results} - {*LEAGUES, ""}
    for league in sorted(played | tallies.keys()):
        won, lost = tallies.get(league, (0, 0))
        old.keep_statistics(league, _Tally(won + lost, won).totals, matches.counted)


def _keep_notes(old: Conversion, notes: Notes) -> None:
    """A row for each fleet and each opening, so that two copies of one memory merge into one."""
    fleets = [Notes((it,), apart=(it,) * (it in notes.apart)) for it in notes.fleets]
    openings = [Notes(openings=(it,)) for it in notes.openings]
    latest, seen = max((each.sequence for each in old.results), default=0), Counter[str]()
    for games in fleets, openings:
        for age, note in enumerate(map(NOTES.write, reversed(games))):
            seen[note] += 1
            id = f"note-{digest(note)}-{seen[note]}"
            old.add(id, _LONG_AGO, sequence=latest - age, notes=note)
