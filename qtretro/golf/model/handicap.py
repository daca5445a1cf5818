"""What a game gives towards the handicap: its rated score and its longest run."""

from qtretro.core.move_list import MoveList
from qtretro.golf.model.cards import TALON_SIZE
from qtretro.golf.model.rules import DRAW, Table


def longest_run(moves: str) -> int:
    """
    >>> longest_run("3d221d644d7436d5")
    4
    """
    return max(map(len, moves.split(DRAW)))


def rated_score(start: Table, unaided: str, score: int) -> int | None:
    """What a game with help or Undo counts as, if that came in the second half of the draw pile.

    It is as if the longest run had been taken from there on, and no better than the real score.
    """
    if unaided.count(DRAW) < TALON_SIZE // 2:
        return None
    table = _after_longest_run(MoveList.replay(start, unaided).now)
    while not table.is_over:
        table = _after_longest_run(table.play(DRAW))
    return max(score, table.score)


def _after_longest_run(table: Table) -> Table:
    best, waiting, seen = table, [table], set()
    while waiting:
        best = min(best, now := waiting.pop(), key=lambda each: each.cards_left)
        for after in (now.play(move) for move in now.moves() if move != DRAW):
            if (place := (after.top, *map(len, after.stacks))) not in seen:
                seen.add(place)
                waiting.append(after)
    return best
