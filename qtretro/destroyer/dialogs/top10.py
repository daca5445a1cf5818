"""Destroyer's Top 10."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.destroyer.rules import Hits, Mode, Side
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.skill import Skill
from qtretro.destroyer.stats import Victory
from qtretro.shell.game.top10 import Listing, Rows, Top10Dialog, helped_mark, right


def _row(victory: Victory) -> Sequence[object]:
    rules = victory.rules
    chosen = (
        (tr("Salvo"), rules.mode is Mode.SALVO),
        (tr("Random"), rules.hits is Hits.RANDOM),
        (tr("My Shot"), rules.first_shot is Side.ENEMY),
    )
    options = ", ".join(name for name, on in chosen if on) or tr("Standard")
    helped = helped_mark(victory.helped)
    return victory.name, victory.score, rules.skill.label, options, victory.date, helped


def show_top10(parent: QWidget, session: DestroyerSession) -> None:
    high_scores = session.high_scores()
    headings = tr("Name"), right(tr("Score")), tr("Skill"), tr("Options"), right(tr("Date")), ""
    labels = tr("&All"), tr("&Beginner"), tr("&Intermediate"), tr("E&xpert"), tr("A&dmiral")

    def rows(skill: Skill | None) -> Rows:
        return [_row(victory) for victory in high_scores.top10(skill)]

    listings = [
        Listing(label, headings, partial(rows, skill), partial(high_scores.erase, skill))
        for label, skill in zip(labels, (None, *Skill), strict=True)
    ]
    ids = (row for row, victory in enumerate(high_scores.top10()) if victory.id == session.game.id)
    dialog = Top10Dialog(parent, listings, row=next(ids, -1))
    dialog.help_page = "destroyer-records"
    dialog.pop_up()
