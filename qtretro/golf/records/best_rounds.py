"""The Best Rounds page: the ten best under each set of rules, and the card of the chosen one."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QHBoxLayout

from qtretro.core.messages import InputError, tr
from qtretro.core.scores import PLACES, shown_name
from qtretro.golf.model.results import GOLF, rounds_list
from qtretro.golf.model.round import HOLES, ROUND, RoundScore
from qtretro.golf.model.rules import Rules
from qtretro.golf.records.dialogs import rules_labels
from qtretro.golf.view.messages import to_par
from qtretro.shell.dialogs import Dialog, ask
from qtretro.shell.fitting import TABLE_ROOM
from qtretro.shell.records import tables
from qtretro.shell.records.clear import erase
from qtretro.shell.records.tables import fill_table, right
from qtretro.shell.records.top10 import helped_mark
from qtretro.shell.records.window import Page
from qtretro.storage.high_scores import HighScores
from qtretro.storage.store import Store


def _row(place: int, each: RoundScore) -> Sequence[object]:
    #: Stands in a narrow column, for an old round that has no par.
    over = tr("no par") if each.pro is None else to_par(each.score - each.pro)
    figures = over, each.score, each.par, each.course, each.date
    return f"{place}.", shown_name(each.name), *figures, helped_mark(each.helped)


class BestRoundsPage(Page):
    def __init__(self, dialog: Dialog, store: Store, rules: Rules, picked: Hashable) -> None:
        """It opens on the list of those rules, at the round whose id or claim is `picked`."""
        super().__init__(dialog)
        self._store, self._picked = store, picked
        self._listed: Sequence[RoundScore] = ()
        self.table = tables.new_table(self, tr("Best Rounds"))
        self.card = tables.new_table(self, tr("Scorecard"))
        self.empty = tables.empty_note(
            self, tr("The list is empty. Finish a round, and your name goes here.")
        )
        self.column.addLayout(top := QHBoxLayout())
        self.column.addWidget(self.table)
        self.column.addWidget(self.empty, 1)
        self.column.addLayout(bottom := QHBoxLayout())
        top.setSpacing(8)
        self._choice = tables.add_choices(self, top, rules_labels(), list(Rules).index(rules))
        top.addStretch()
        bottom.addWidget(self.card)
        bottom.addStretch()
        #: A button. Its hot letter must differ from those of the other buttons in Records.
        self.erase = self.add_button(bottom, tr("Er&ase..."), self._ask_to_erase)
        self._choice.idClicked.connect(self.refresh)
        self.table.currentItemChanged.connect(self._show_card)
        self.setFocusProxy(self.table)

    def refresh(self) -> None:
        # Emptying the table moves its cursor, which must not be taken for a choice.
        with QSignalBlocker(self.table):
            self._fill()
        self._show_card()

    def _fill(self) -> None:
        both = self._high_scores
        self._listed = listed = [
            it for name in both.lists for it in replace(both, lists=(name,)).top10()
        ]
        #: Narrow headings: the score less par, the score, and the lowest score possible.
        figures = tr("To par"), tr("Score"), tr("Perfect")
        #: A narrow heading: the code by which a round can be played again, such as 37BY-12SV.
        code = tr("Code")
        headings = right(""), tr("Name"), *map(right, figures), code, right(tr("Date")), ""
        fill_table(self.table, headings, [_row(*it) for it in enumerate(listed, 1)], PLACES)
        tables.spread_columns(self.table, TABLE_ROOM)
        if listed and not self.table.currentItem():
            found = (at for at, it in enumerate(listed) if self._picked in (it.id, it.claim))
            self.table.setCurrentIndex(self.table.model().index(next(found, 0), 0))
        for part in self.table, self.card, self.erase:
            part.setVisible(bool(listed))
        self.empty.setVisible(not listed)
        self.erase.setEnabled(bool(listed))

    @property
    def _rules(self) -> Rules:
        return list(Rules)[self._choice.checkedId()]

    @property
    def _high_scores(self) -> HighScores[RoundScore]:
        """The rounds that have a par, and after them the old ones that have none."""
        lists = rounds_list(self._rules), rounds_list(self._rules, before_the_pro=True)
        return HighScores(self._store, GOLF, lists)

    def _show_card(self) -> None:
        if not self.table.currentItem():
            return
        chosen = self._listed[self.table.currentIndex().row()]
        results = self._store.summary(GOLF).competing(*self._high_scores.lists)
        card = next((it.card for it in results if it.game_id == chosen.id), "")
        scores = pars = ["–"] * HOLES
        # An old round was stored without its card.
        with suppress(InputError):
            holes = ROUND.read(card).holes
            scores, pars = [str(it.score) for it in holes], [str(it.pro) for it in holes]
        par = "–" if chosen.pro is None else chosen.pro
        rows = (tr("Score"), *scores, chosen.score), (tr("Par"), *pars, par)
        numbers = (right(f"{number:2}") for number in range(1, HOLES + 1))
        fill_table(self.card, (tr("Hole"), *numbers, right(tr("Total"))), rows, len(rows))

    def _ask_to_erase(self) -> None:
        question = tr("Erase the best rounds for the {rules} rules?", rules=self._rules.noun)
        ask(self.dialog, tr("Erase"), question, lambda: erase(self.dialog, self._high_scores))
