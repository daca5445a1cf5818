"""How Golf speaks of moves and scores."""

from qtretro.core.words import counted
from qtretro.golf.rules import DRAW, PLAYS, Table


def move(table: Table, key: str) -> str:
    """
    >>> move(Table.deal(2), "3"), move(Table.deal(2), "d")
    ('play the ace from stack 3', 'draw')
    """
    if key == DRAW:
        return "draw"
    return f"play the {table.stacks[PLAYS.index(key)][-1].rank_name} from stack {key}"


def outcome(score: int) -> str:
    """
    >>> outcome(-2), outcome(0), outcome(1)
    ('a win with 2 to spare', 'a win on the last card', '1 card left')
    """
    if score > 0:
        return f"{counted(score, 'card')} left"
    return f"a win with {-score} to spare" if score else "a win on the last card"


def over_par(strokes: int) -> str:
    return f"{strokes} over par" if strokes else "level par"
