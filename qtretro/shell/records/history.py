"""The History page: a game's finished games, however many, in the order of any column."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel

from qtretro.core.game import G, GameKind
from qtretro.core.ledger.result import Result
from qtretro.core.messages import tr
from qtretro.shell.dialogs import Dialog, tell
from qtretro.shell.figures import figure
from qtretro.shell.keyboard.hot_letters import bare_key, hot_letter
from qtretro.shell.records.history_list import Cells, Column, HistoryList
from qtretro.shell.records.tables import empty_note
from qtretro.shell.records.window import Page
from qtretro.storage.ledger.archive import SortedRows
from qtretro.storage.store import Store


def mark_names() -> dict[str, str]:
    """The name of each mark, by its attribute in a result, in the order of listing."""
    return {
        #: These are marks in History, in a narrow column. This one: the game of a day.
        "day": tr("daily"),
        #: The game was a hole of a round.
        "round": tr("hole"),
        #: It came after the game's first ending, which stands.
        "retry": tr("retry"),
        #: The loss was taken back with Undo or Restart, and is not in the statistics.
        "is_withdrawn": tr("taken back"),
        "helped": tr("helped"),
        #: The player saw a hidden card, and then took back the draw or began again.
        "with_undo": tr("with Undo"),
    }


def marks_of(result: Result) -> list[str]:
    return [name for mark, name in mark_names().items() if getattr(result, mark)]


class HistoryPage(Page):
    """It opens in the order of the first column. Enter and a double click make the first use."""

    def __init__(
        self,
        dialog: Dialog,
        store: Store,
        kind: GameKind[G],
        columns: Sequence[Column],
        cells: Cells,
        uses: Mapping[str, Callable[[G], object]],
    ) -> None:
        """`uses` has the buttons, by label. Each closes the window and takes the chosen game."""
        super().__init__(dialog)
        self._store, self._kind, self._columns = store, kind, columns
        self._order = 0, columns[0].highest_first
        self.list = HistoryList(columns, cells)
        self.list.setAccessibleName(tr("History"))
        self.empty = empty_note(self, tr("The list is empty. Finish a game, and it goes here."))
        self.count, self.hint = QLabel(self), QLabel(self, textFormat=Qt.TextFormat.PlainText)
        self.column.addWidget(self.list)
        self.column.addWidget(self.empty, 1)
        self.column.addWidget(self.hint)
        self.column.addLayout(row := QHBoxLayout())
        row.setSpacing(6)
        row.addWidget(self.count, 1)
        self.buttons = [
            self.add_button(row, label, partial(self._use, uses[label])) for label in uses
        ]
        self.default = self.buttons[0]
        self.setFocusProxy(self.list)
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
        self.list.selectionModel().currentRowChanged.connect(self._show_hint)

    def refresh(self) -> None:
        self._fill(keep_place=bool(self.list.rows))

    def _show_hint(self) -> None:
        how = tr("To sort, click a heading or press its letter.")
        self.hint.setText("; ".join(self.list.cut_short) or how)

    def _use(self, use: Callable[[Any], object]) -> None:
        chosen = self.list.chosen
        if chosen and (game := self._store.load_game(self._kind, chosen)):
            self.dialog.accept()
            use(game)
        elif chosen:
            tell(
                self.dialog, tr("History"), tr("The moves of this game cannot be read."), "warning"
            )

    def _sort(self, number: int) -> None:
        column, (before, was_descending) = self._columns[number], self._order
        descending = not was_descending if number == before else column.highest_first
        self._order = number, descending
        self._fill(keep_place=False)

    def _fill(self, *, keep_place: bool) -> None:
        number, descending = self._order
        key = self._columns[number].order
        rows = SortedRows(self._store.database, self._kind.name, key, descending=descending)
        if keep_place:
            self.list.update_rows(rows)
        else:
            self.list.show_rows(rows, number, descending=descending)
        count = len(rows)
        self.list.setVisible(bool(count))
        self.hint.setVisible(bool(count))
        self.empty.setVisible(not count)
        #: {games} is the count, with its thousands parted. Use it in place of {n}.
        self.count.setText(tr("{games} game|{games} games", "", count, games=figure(count)))
        for button in self.buttons:
            button.setEnabled(bool(count))
