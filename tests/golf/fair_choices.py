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


class Position(NamedTuple):
    deal: int
    table: Table
    choices: dict[str, float]

    @property
    def worth(self):
        return min(self.choices.values())

    def regret(self, moves):
        heights = "".join(str(len(stack)) for stack in after(self.table, moves).stacks)
        return self.choices[heights] - self.worth


def positions(last_deal):
    with Path(__file__).with_suffix(".csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if (deal := int(row["deal"])) <= last_deal:
                pairs = (choice.split("=") for choice in row["choices"].split())
                choices = {heights: float(worth) for heights, worth in pairs}
                yield Position(deal, after(Table.deal(deal), row["moves"]), choices)
