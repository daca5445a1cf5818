"""The dialog that shows a game's Top 10, or several of them, and the asking of a name."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QPushButton, QWidget

from qtretro.core.messages import tr
from qtretro.core.scores import PLACES
from qtretro.forms.top10 import Ui_Top10
from qtretro.shell.dialogs import Dialog, NameDialog, ask
from qtretro.shell.fitting import narrow_while_wide
from qtretro.shell.records.clear import erase
from qtretro.shell.records.tables import add_choices, fill_table, right
from qtretro.shell.style.assets import picture
from qtretro.shell.style.pixels import plain_label
from qtretro.storage.high_scores import HighScores, Place


def helped_mark(helped: bool) -> str:
    #: In a narrow column: the player had advice in this game.
    return tr("helped") if helped else ""


def ask_name(
    parent: QWidget, place: Place[Any], praise: str, show_list: Callable[[Any], None] | None = None
) -> NameDialog:
    """`show_list` is given the entry, once the player has entered a name."""
    dialog = NameDialog(parent, praise, place.entry.name)

    def finished(accepted: int) -> None:
        place.settle(dialog.name)
        if accepted and show_list:
            show_list(replace(place.entry, name=dialog.name))

    dialog.finished.connect(finished)
    dialog.pop_up()
    return dialog


class Top10Dialog(Dialog):
    """A choice among lists. A subclass gives the list for each label, and the row for an entry."""

    def __init__(
        self,
        parent: QWidget,
        labels: Sequence[str],
        headings: Sequence[str],
        first: int,
        picked: Hashable,
    ) -> None:
        """It opens on list number `first`, at the entry whose id or claim is `picked`."""
        self.form = form = Ui_Top10()
        super().__init__(parent, form)
        self._headings = right(""), *headings
        self._choice = add_choices(self, form.choices, labels, first)
        form.icon.setPixmap(picture("icons/trophy"))
        self._choice.idClicked.connect(self.show_chosen)
        form.erase.clicked.connect(self._ask_to_erase)
        self.show_chosen()
        for row, entry in enumerate(self._high_scores(first).top10()):
            if picked in (entry.id, entry.claim):
                form.table.setCurrentIndex(form.table.model().index(row, 0))
                break
        form.ok.setFocus()

    def _high_scores(self, number: int) -> HighScores[Any]:
        """The list that the label with this number stands for."""
        raise NotImplementedError

    def _cells(self, entry: Any) -> Sequence[object]:
        """What stands under each heading."""
        raise NotImplementedError

    def _list_name(self, number: int) -> str:
        return plain_label(self._choice.button(number).text())

    def pop_up(self, centre: QPoint | None = None) -> None:
        narrow_while_wide(self, self.findChildren(QAbstractButton))
        super().pop_up(centre)

    def add_button(self, label: str) -> QPushButton:
        """A new button, which stands after Erase."""
        button, row = QPushButton(label, self), self.form.buttons
        row.insertWidget(row.count() - 1, button)
        self.bind_hot_letter(button)
        return button

    def show_chosen(self) -> None:
        form = self.form
        form.table.clear()
        entries = self._high_scores(self._choice.checkedId()).top10()
        rows = [(f"{place}.", *self._cells(each)) for place, each in enumerate(entries, 1)]
        fill_table(form.table, self._headings, rows, PLACES)
        form.pages.setFixedHeight(form.table.minimumHeight())
        form.pages.setCurrentWidget(form.table if rows else form.empty)
        form.erase.setEnabled(bool(rows))

    def _ask_to_erase(self) -> None:
        #: The name is that of the list, such as "Classic".
        question = tr("Erase this Top 10 ({name})?", name=self._list_name(self._choice.checkedId()))
        ask(self, tr("Erase"), question, self._erase)

    def _erase(self) -> None:
        self.form.ok.setFocus()
        erase(self, self._high_scores(self._choice.checkedId()), self.show_chosen)
