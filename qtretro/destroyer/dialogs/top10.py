"""Destroyer's Top 10."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.destroyer.ai import Skill
from qtretro.destroyer.rules import Hits, Mode, Side
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.stats import Victory
from qtretro.shell.game.top10 import Listing, Rows, Top10Dialog

_LISTS = (
    ("&All", None),
    ("&Beginner", Skill.BEGINNER),
    ("&Intermediate", Skill.INTERMEDIATE),
    ("E&xpert", Skill.EXPERT),
    ("A&dmiral", Skill.ADMIRAL),
)


def _row(victory: Victory) -> Sequence[object]:
    rules = victory.rules
    options = ["Salvo"] * (rules.mode is Mode.SALVO) + ["Random"] * (rules.hits is Hits.RANDOM)
    options += ["My Shot"] * (rules.first_shot is Side.ENEMY)
    skill, helped = rules.skill.value.title(), "helped" * victory.helped
    return (
        victory.name,
        victory.score,
        skill,
        ", ".join(options) or "Standard",
        victory.date,
        helped,
    )


def show_top10(parent: QWidget, session: DestroyerSession) -> None:
    high_scores, headings = session.high_scores, ("Name", ">Score", "Skill", "Options", ">Date", "")

    def rows(skill: Skill | None) -> Rows:
        return [_row(victory) for victory in high_scores.top10(skill)]

    listings = [
        Listing(label, headings, partial(rows, skill), partial(high_scores.erase, skill))
        for label, skill in _LISTS
    ]
    ids = (row for row, victory in enumerate(high_scores.top10()) if victory.id == session.game.id)
    dialog = Top10Dialog(parent, listings, row=next(ids, -1))
    dialog.help_page = "destroyer-records"
    dialog.pop_up()
