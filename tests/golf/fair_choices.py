"""Classic positions with ten or fewer cards to draw, and the exact worth of each way to play them.

In the file, a choice is the stacks' heights at the end of the turn, and the final score to expect
from there under perfect blind play.
"""

import csv
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from qtretro.golf import Table

DEALS = 150


def after(table, moves):
    return reduce(Table.play, moves, table)


def runs(table):
    """Each way to end the turn, as the stacks' heights, and plays that reach it."""
    found, waiting, seen = {}, [(table, "")], set()
    for now, plays in waiting:
        found.setdefault(heights(now), plays)
        for move in now.moves():
            if move != "d" and (then := now.play(move)) not in seen:
                seen.add(then)
                waiting.append((then, plays + move))
    return found


def heights(table):
    return "".join(str(len(stack)) for stack in table.stacks)


class Position(NamedTuple):
    deal: int
    table: Table
    choices: dict[str, float]

    @property
    def worth(self):
        return min(self.choices.values())

    def regret(self, moves):
        return self.choices[heights(after(self.table, moves))] - self.worth

    def runner_up(self):
        """The moves of the second-best choice."""
        plays = runs(self.table)[sorted(self.choices, key=self.choices.get)[1]]
        return plays + "d" * ("d" in after(self.table, plays).moves())


def positions(last_deal):
    with Path(__file__).with_suffix(".csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if (deal := int(row["deal"])) <= last_deal:
                pairs = (choice.split("=") for choice in row["choices"].split())
                choices = {ending: float(worth) for ending, worth in pairs}
                yield Position(deal, after(Table.deal(deal), row["moves"]), choices)
