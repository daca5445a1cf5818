"""The scorecard of a round."""

from PySide6.QtWidgets import QWidget

from qtretro.forms.golf_scorecard import Ui_Scorecard
from qtretro.golf.round import HOLES, Round
from qtretro.golf.view import messages
from qtretro.shell.dialogs import Dialog
from qtretro.shell.game.top10 import fill_table
from qtretro.shell.style.assets import picture


class Scorecard(Dialog):
    def __init__(self, parent: QWidget, round: Round) -> None:
        self.form = form = Ui_Scorecard()
        super().__init__(parent, form)
        self.help_page = "golf-round"
        form.icon.setPixmap(picture("icons/golf"))
        standing = messages.over_par(round.score - round.par)
        stage = "Round over" if round.is_over else f"After {round.played} of {HOLES} holes"
        form.standing.setText(f"{stage}: {standing}" if round.played else "On the first hole")
        form.rules.setText(f"{round.rules.value.title()} rules{', helped' if round.helped else ''}")
        rows: list[tuple[object, ...]] = [
            (number, hole.deal, hole.par, "", "", "")
            if hole.score is None
            else _row(number, hole.deal, hole.par, hole.score, helped=hole.helped)
            for number, hole in enumerate(round.holes, 1)
        ]
        if round.played:
            total = "Total" if round.is_over else "So far"
            rows.append(_row(total, "", round.par, round.score, helped=False))
        headings = ">Hole", ">Deal", ">Par", ">Score", ">Over par", ""
        fill_table(form.table, headings, rows, len(rows))
        if item := form.table.topLevelItem(round.played):
            form.table.setCurrentItem(item)
        form.ok.setFocus()


def _row(hole: object, deal: object, par: int, score: int, *, helped: bool) -> tuple[object, ...]:
    return hole, deal, par, score, f"+{score - par}" if score > par else "par", "helped" * helped
