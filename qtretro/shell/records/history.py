"""The dialog that lists a game's finished games, however many, in the order of any column."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple

from PySide6.QtWidgets import QPushButton, QWidget

from qtretro.core.game import G, GameKind
from qtretro.core.ledger.result import Result
from qtretro.core.messages import tr
from qtretro.forms.history import Ui_History
from qtretro.shell.dialogs import Dialog, tell
from qtretro.shell.figures import figure
from qtretro.shell.keyboard.hot_letters import bare_key, hot_letter
from qtretro.shell.records.history_list import Cells, Column, HistoryList
from qtretro.storage.ledger.archive import SortedRows
from qtretro.storage.store import Store


class Use(NamedTuple, Generic[G]):
    """A button, which closes the dialog and does something with the chosen game."""

    label: str
    run: Callable[[G], object]


def mark_names() -> dict[str, str]:
    """By the attribute of a result, in the order in which they are listed."""
    return {
        #: These are marks in History, in a narrow column. This one: the game of a day.
        "day": tr("daily"),
        #: The game was a hole of a round.
        "round": tr("hole"),
        #: It came after the game's first ending, which stands.
        "retry": tr("retry"),
        #: The loss was taken back with Undo or Restart, and is not in the statistics.
        "is_withdrawn": tr("withdrawn"),
        "helped": tr("helped"),
        #: A mulligan is golf's second try: the player took back a draw or began again.
        "with_undo": tr("mulligan"),
    }


def marks_of(result: Result) -> list[str]:
    return [name for mark, name in mark_names().items() if getattr(result, mark)]


class HistoryDialog(Dialog):
    """It opens in the order of the first column. Enter and a double click make the first use."""

    def __init__(
        self,
        parent: QWidget,
        store: Store,
        kind: GameKind[G],
        columns: Sequence[Column],
        cells: Cells,
        uses: Sequence[Use[G]],
    ) -> None:
        self.form = form = Ui_History()
        super().__init__(parent, form)
        self._store, self._kind, self._columns = store, kind, columns
        self._order = 0, columns[0].highest_first
        self.list = HistoryList(columns, cells)
        self.list.setAccessibleName(self.windowTitle())
        form.pages.addWidget(self.list)
        self.buttons = [self._add_button(use) for use in uses]
        self.list.doubleClicked.connect(self.buttons[0].click)
        self.list.horizontalHeader().sectionClicked.connect(self._sort)
        spoken = []
        for number, column in enumerate(columns):
            letter = hot_letter(column.label)
            #: For a screen reader: a letter on the keyboard, and a column's heading.
            spoken.append(tr("{key} sorts by {heading}.", key=letter, heading=column.heading))
            keys = bare_key(self, column.label, with_alt=True)
            keys.activated.connect(partial(self._sort, number))
        self.setAccessibleDescription(" ".join(spoken))
        tabbed = self.list, *self.buttons, form.closeButton
        for at, widget in enumerate(tabbed[1:]):
            self.setTabOrder(tabbed[at], widget)
        self._hint = form.hint.text()
        self.list.selectionModel().currentRowChanged.connect(self._show_hint)
        store.results_changed.connect(self._refresh)
        self.finished.connect(self._let_go)
        self._fill()

    def _show_hint(self) -> None:
        self.form.hint.setText("; ".join(self.list.cut_short) or self._hint)

    def _add_button(self, use: Use[G]) -> QPushButton:
        button = QPushButton(use.label, self)
        self.form.uses.addWidget(button)
        self.bind_hot_letter(button)
        button.clicked.connect(lambda: self._use(use))
        return button

    def _use(self, use: Use[Any]) -> None:
        chosen = self.list.chosen
        if chosen and (game := self._store.load_game(self._kind, chosen)):
            self.accept()
            use.run(game)
        elif chosen:
            tell(self, self.windowTitle(), tr("The moves of this game cannot be read."), "warning")

    def _sort(self, number: int) -> None:
        column, (before, was_descending) = self._columns[number], self._order
        descending = not was_descending if number == before else column.highest_first
        self._order = number, descending
        self._fill()

    def _refresh(self) -> None:
        self._fill(keep_place=True)

    def _fill(self, *, keep_place: bool = False) -> None:
        form, (number, descending) = self.form, self._order
        key = self._columns[number].order
        rows = SortedRows(self._store.database, self._kind.name, key, descending=descending)
        count = len(rows)
        if keep_place:
            self.list.update_rows(rows)
        else:
            self.list.show_rows(rows, number, descending=descending)
        form.pages.setCurrentWidget(self.list if count else form.empty)
        #: {games} is the count, with its thousands parted. Use it in place of {n}.
        form.count.setText(tr("{games} game|{games} games", "", count, games=figure(count)))
        form.hint.setEnabled(bool(count))
        for button in self.buttons:
            button.setEnabled(bool(count))
        if not (keep_place and count):
            (self.list if count else form.closeButton).setFocus()
            (self.buttons[0] if count else form.closeButton).setDefault(True)

    def _let_go(self) -> None:
        self._store.results_changed.disconnect(self._refresh)
