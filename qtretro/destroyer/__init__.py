"""Destroyer: battleship against the computer. Importing this package does not import Qt.

>>> import random
>>> rng = random.Random(1)
>>> fleet, chart = Fleet.random(rng), Chart()
>>> while not chart.all_sunk:
...     cell = aim(chart, Skill.EXPERT, rng)
...     chart = chart.after(cell, fleet.ship_at(cell))
>>> sum(answer is not None for answer in chart.shots.values())
17
"""

from qtretro.destroyer.ai.aim import aim
from qtretro.destroyer.model.board.chart import Chart
from qtretro.destroyer.model.board.fleet import Fleet
from qtretro.destroyer.model.board.grid import Cell, Direction
from qtretro.destroyer.model.board.ships import Ship
from qtretro.destroyer.model.board.variant import Variant
from qtretro.destroyer.model.rules import Skill

__all__ = ["Cell", "Chart", "Direction", "Fleet", "Ship", "Skill", "Variant", "aim"]
