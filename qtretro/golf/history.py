"""Which of Golf's stored games the History and the Handicap take, and in what orders."""

from qtretro.core.selection import Selection, finished_games, games_of, saved
from qtretro.golf.game import GAME, SCORES
from qtretro.golf.rules import DRAW

_DEAL, _RULES, _PAR = saved("setup.deal"), saved("setup.rules"), saved("pro")
_HELPED, _MULLIGAN = saved("helped"), saved("mulligan")
_POSSIBLE = f"BETWEEN {SCORES[0]} AND {SCORES[-1]}"

MOVES = saved("moves")
AGAINST_PAR = f"score - {_PAR}"
LACKS_PAR = f"{_PAR} IS NULL"

_SOUND = f"score {_POSSIBLE}", f"coalesce({_PAR}, 0) {_POSSIBLE}", f"typeof({MOVES}) = 'text'"
_FINISHED = finished_games("golf", GAME, *_SOUND)

BY_DATE = Selection(_FINISHED)
BY_DEAL = Selection(_FINISHED, _DEAL)
BY_RULES = Selection(_FINISHED, _RULES)
BY_SCORE = Selection(_FINISHED, "score")
BY_PAR = Selection(_FINISHED, _PAR)
BY_AGAINST_PAR = Selection(_FINISHED, AGAINST_PAR)
BY_MARKS = Selection(_FINISHED, f"2 * ({_HELPED} IS 1) + ({_MULLIGAN} IS 1)")

UNAIDED = Selection(
    finished_games("golf", GAME, *_SOUND, f"NOT {LACKS_PAR}", f"{_HELPED} = 0", f"{_MULLIGAN} = 0"),
    _RULES,
)
"""Those with a par that are known to have had no help and no mulligan."""

SEEN = Selection(games_of("golf", f"(instr({MOVES}, '{DRAW}') OR {_MULLIGAN})"), _DEAL, "started")
"""Those, finished or not, that have shown a hidden card. All rules share a deal's shuffle."""

_ORDERS = BY_DATE, BY_DEAL, BY_RULES, BY_SCORE, BY_PAR, BY_AGAINST_PAR, BY_MARKS
SELECTIONS = *_ORDERS, UNAIDED, SEEN
