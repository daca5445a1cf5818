"""The scorecard of a round."""

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.forms.golf_scorecard import Ui_Scorecard
from qtretro.golf.round import Round
from qtretro.golf.view import round_messages
from qtretro.shell.dialogs import Dialog
from qtretro.shell.game.top10 import fill_table, helped_mark, right
from qtretro.shell.style.assets import picture


class Scorecard(Dialog):
    def __init__(self, parent: QWidget, round: Round) -> None:
        self.form = form = Ui_Scorecard()
        super().__init__(parent, form)
        self.help_page = "golf-round"
        form.icon.setPixmap(picture("icons/golf"))
        form.standing.setText(round_messages.standing(round))
        rules = round.rules.noun.capitalize()
        form.rules.setText(
            tr("{rules} rules, helped", rules=rules)
            if round.helped
            else tr("{rules} rules", rules=rules)
        )
        rows: list[tuple[object, ...]] = [
            (number, hole.deal, hole.par, "", "", "")
            if hole.score is None
            else _row(number, hole.deal, hole.par, hole.score, helped=hole.helped)
            for number, hole in enumerate(round.holes, 1)
        ]
        if round.played:
            total = tr("Total") if round.is_over else tr("So far")
            rows.append(_row(total, "", round.par, round.score, helped=False))
        figures = tr("Hole"), tr("Deal"), tr("Par"), tr("Score"), tr("Over par")
        fill_table(form.table, (*map(right, figures), ""), rows, len(rows))
        if item := form.table.topLevelItem(round.played):
            form.table.setCurrentItem(item)
        form.ok.setFocus()


def _row(hole: object, deal: object, par: int, score: int, *, helped: bool) -> tuple[object, ...]:
    return (
        hole,
        deal,
        par,
        score,
        f"+{score - par}" if score > par else tr("par"),
        helped_mark(helped),
    )
