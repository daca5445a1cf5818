"""Golf Solitaire. Importing this package does not import Qt.

>>> table = Table.deal(2, Rules.CLASSIC)
>>> table.moves()
['3', '5', 'd']
>>> table = table.play("3")
>>> table.score, table.is_over
(34, False)
>>> Table.parse(str(table), Rules.CLASSIC) == table
True
>>> solve(Table.deal(1)).score
6
"""

from qtretro.golf.ai.pro.player import Advice, advise, consider, pro_score
from qtretro.golf.ai.solver import Solution, search, solve
from qtretro.golf.model.rules import Rules, Table

__all__ = [
    "Advice",
    "Rules",
    "Solution",
    "Table",
    "advise",
    "consider",
    "pro_score",
    "search",
    "solve",
]
