"""Which of Destroyer's stored games the History and the rank take, and in what orders."""

from qtretro.core.selection import Selection, finished_games, saved
from qtretro.destroyer.game import GAME
from qtretro.destroyer.rules import Against, Hits, Mode
from qtretro.destroyer.scoring import FACTORS
from qtretro.destroyer.skill import Skill

# A battle that is given up within so many shots, of both sides, was a change of mind.
FALSE_START = 10


def _field(path: str, default: str | int) -> str:
    """Version 1 has no opponent and no variant."""
    return f"coalesce({saved(path)}, {default!r})"


def _by_skill(values: dict[Skill, int]) -> str:
    cases = " ".join(f"WHEN '{skill.value}' THEN {value}" for skill, value in values.items())
    return f"CASE {_field('setup.rules.skill', Skill.BEGINNER.value)} {cases} END"


_AGAINST = _field("setup.rules.against", Against.COMPUTER.value)
_MODE = _field("setup.rules.mode", Mode.STANDARD.value)
_HITS = _field("setup.rules.hits", Hits.ORDERED.value)
_SHIPS = _field("setup.rules.variant.ships", "five")
_TOUCHING, _NAMED = (_field(f"setup.rules.variant.{it}", 1) for it in ("touching", "named_hits"))
_HELPED, _GIVEN_UP = _field("helped", 0), _field("given_up", 0)

_IS_COMPUTER = f"{_AGAINST} = '{Against.COMPUTER.value}'"
_IS_1992 = (
    f"({_SHIPS} = 'five' AND {_TOUCHING} AND {_NAMED} "
    f"AND {_MODE} IN ('{Mode.STANDARD.value}', '{Mode.SALVO.value}'))"
)
_HAS_POINTS = f"{_IS_COMPUTER} AND {_IS_1992}"
_HALVES = f"({_by_skill(dict(FACTORS))} * (2 + ({_HITS} = '{Hits.RANDOM.value}')))"
# As `scoring.shots_behind`.
_SHOTS = f"CASE WHEN {_HAS_POINTS} THEN 100 - (2 * score + 1) / {_HALVES} ELSE score END"
_SKILL = _by_skill({skill: number for number, skill in enumerate(Skill)})
_PERSON = f"{_AGAINST} || lower({_field('names[1]', '')})"
_RULES = f"(NOT {_IS_1992}) || {_SHIPS} || (NOT {_TOUCHING}) || (NOT {_NAMED}) || {_HITS}"

_FINISHED = finished_games("destroyer", GAME)

EVERY_GAME = Selection(_FINISHED, "game")
"""By date, since the key is the same for all."""
BY_OPPONENT = Selection(_FINISHED, f"CASE WHEN {_IS_COMPUTER} THEN {_SKILL} ELSE {_PERSON} END")
BY_RULES = Selection(_FINISHED, f"{_RULES} || ({_MODE} != '{Mode.STANDARD.value}') || {_MODE}")
BY_RESULT = Selection(_FINISHED, f"(won IS 1) - {_GIVEN_UP}")
BY_SHOTS = Selection(_FINISHED, f"CASE WHEN won THEN {_SHOTS} END")
BY_SCORE = Selection(_FINISHED, f"CASE WHEN {_HAS_POINTS} THEN score END")
BY_MARKS = Selection(_FINISHED, _HELPED)

_TELLING = (
    _IS_COMPUTER,
    f"NOT {_HELPED}",
    f"{_MODE} != '{Mode.BLIND_SALVO.value}'",
    f"NOT ({_GIVEN_UP} AND {_field('cursor', 0)} < {FALSE_START})",
)
FOR_RANK = Selection(finished_games("destroyer", GAME, *_TELLING), "game")

SELECTIONS = EVERY_GAME, BY_OPPONENT, BY_RULES, BY_RESULT, BY_SHOTS, BY_SCORE, BY_MARKS, FOR_RANK
