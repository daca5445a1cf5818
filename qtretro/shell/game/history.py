"""The dialog that lists a game's finished games, however many, in the order of any column."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple

from PySide6.QtWidgets import QPushButton, QWidget

from qtretro.core.game import G, GameKind
from qtretro.core.messages import tr
from qtretro.forms.history import Ui_History
from qtretro.shell.dialogs import Dialog
from qtretro.shell.game.figures import figure
from qtretro.shell.game.history_list import Cells, Column, HistoryList
from qtretro.shell.keyboard.hot_letters import bare_key, hot_letter
from qtretro.storage.archive import Archive, SortedRows
from qtretro.storage.store import Store


class Use(NamedTuple, Generic[G]):
    """A button, which closes the dialog and does something with the chosen game."""

    label: str
    run: Callable[[G], object]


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
        self._archive = Archive(store.games)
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
        store.amended.connect(self._refresh)
        self.finished.connect(self._let_go)
        self._fill()

    def _add_button(self, use: Use[G]) -> QPushButton:
        button = QPushButton(use.label, self)
        self.form.uses.addWidget(button)
        self.bind_hot_letter(button)
        button.clicked.connect(lambda: self._use(use))
        return button

    def _use(self, use: Use[Any]) -> None:
        chosen = self.list.chosen
        row = chosen and self._store.games.find(*chosen.key)
        if row and row.finished is not None and (game := self._store.load_game(self._kind, row)):
            self.accept()
            use.run(game)
        else:
            self._refresh()

    def _sort(self, number: int) -> None:
        column, (before, was_descending) = self._columns[number], self._order
        descending = not was_descending if number == before else column.highest_first
        self._order = number, descending
        self._fill()

    def _refresh(self) -> None:
        self._archive.refresh()
        self._fill(keep_place=True)

    def _fill(self, *, keep_place: bool = False) -> None:
        form, (number, descending) = self.form, self._order
        rows = SortedRows(self._archive, self._columns[number].order, descending=descending)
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
        self._store.amended.disconnect(self._refresh)
        self._archive.close()
