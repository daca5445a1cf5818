"""The dialog that shows a game's Top 10, or several of them, and the asking of a name."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QPushButton, QWidget

from qtretro.core.messages import tr
from qtretro.core.scores import PLACES
from qtretro.forms.top10 import Ui_Top10
from qtretro.shell.dialogs import Dialog, NameDialog, ask
from qtretro.shell.fitting import narrow_while_wide
from qtretro.shell.records.clear import erase
from qtretro.shell.records.tables import Rows, add_choices, fill_table, right
from qtretro.shell.style.assets import picture
from qtretro.shell.style.pixels import split_label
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


class Listing(NamedTuple):
    """One list. Its label has a hot letter."""

    label: str
    headings: Sequence[str]
    rows: Callable[[], Rows]
    high_scores: Callable[[], HighScores[Any]]
    """What Erase empties."""


class Top10Dialog(Dialog):
    def __init__(
        self, parent: QWidget, listings: Sequence[Listing], first: int = 0, row: int = -1
    ) -> None:
        """Opens on `listings[first]`, with the given row picked out."""
        self.form = form = Ui_Top10()
        super().__init__(parent, form)
        self._listings = listings
        labels = [each.label for each in listings]
        self._choice = add_choices(form.choices, labels, first, self.bind_hot_letter)
        form.icon.setPixmap(picture("icons/trophy"))
        self._choice.idClicked.connect(self.show_chosen)
        form.erase.clicked.connect(self._ask_to_erase)
        self.show_chosen()
        if item := form.table.topLevelItem(row):
            form.table.setCurrentItem(item)
        form.ok.setFocus()

    @property
    def chosen(self) -> int:
        return self._choice.checkedId()

    @property
    def _listing(self) -> Listing:
        return self._listings[self.chosen]

    @property
    def list_name(self) -> str:
        return "".join(split_label(self._listing.label))

    def pop_up(self, centre: QPoint | None = None) -> None:
        narrow_while_wide(self, self.findChildren(QAbstractButton))
        super().pop_up(centre)

    def add_button(self, label: str) -> QPushButton:
        """After Erase."""
        button, row = QPushButton(label, self), self.form.buttons
        row.insertWidget(row.count() - 1, button)
        self.bind_hot_letter(button)
        return button

    def show_chosen(self) -> None:
        form = self.form
        form.table.clear()
        rows = [(f"{place}.", *row) for place, row in enumerate(self._listing.rows(), 1)]
        fill_table(form.table, (right(""), *self._listing.headings), rows, PLACES)
        form.pages.setFixedHeight(form.table.minimumHeight())
        form.pages.setCurrentWidget(form.table if rows else form.empty)
        form.erase.setEnabled(bool(rows))

    def _ask_to_erase(self) -> None:
        #: The name is that of the list, such as "Classic".
        question = tr("Erase this Top 10 ({name})?", name=self.list_name)
        ask(self, tr("Erase"), question, self._erase)

    def _erase(self) -> None:
        self.form.ok.setFocus()
        erase(self, self._listing.high_scores(), self.show_chosen)
