"""Grade Golf's deals for Difficulty, into resources/golf. It goes on from where it was stopped."""

import argparse
from itertools import count
from pathlib import Path

from qtretro.core.task import complete
from qtretro.golf import Rules, Table, pro_score, solve
from qtretro.golf.model.difficulty import Difficulty, Grade, grades_file, read_grades


def grade(rules: Rules, file: Path, wanted: int) -> None:
    """Add to the file until it has that many deals of each difficulty."""
    text = file.read_text() if file.exists() else ""
    # A line that a kill cut short is made again.
    text = text[: text.rfind("\n") + 1]
    known = read_grades(text)
    deals = count(max(known, default=0) + 1)
    with file.open("a", buffering=1, newline="\n") as lines:
        lines.truncate(len(text))
        while min(len(each.among(known, rules)) for each in Difficulty) < wanted:
            table = Table.deal(deal := next(deals), rules)
            if (best := solve(table).score) <= 0:
                known[deal] = Grade(best, complete(pro_score(table)))
                print(deal, *known[deal], file=lines)
    for each in (Difficulty.WINNABLE, Difficulty.EASY, Difficulty.HARD):
        print(rules.value, each.value, len(each.among(known, rules)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=[each.value for each in Rules], help="default: all")
    parser.add_argument("--deals", type=int, default=150, help="the fewest in a list; default: 150")
    flags = parser.parse_args()
    for rules in [Rules(flags.rules)] if flags.rules else Rules:
        grade(rules, grades_file(rules), flags.deals)


if __name__ == "__main__":
    main()
