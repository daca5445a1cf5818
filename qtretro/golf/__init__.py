"""Golf Solitaire. Importing this package does not import Qt.

>>> table = Table.deal(2, Rules.CLASSIC)
>>> table.moves()
['3', '5', 'd']
>>> table = table.play("3")
>>> table.score, table.is_over
(34, False)
>>> Table.parse(str(table), Rules.CLASSIC) == table
True
"""

from qtretro.golf.rules import Rules, Table

__all__ = ["Rules", "Table"]
