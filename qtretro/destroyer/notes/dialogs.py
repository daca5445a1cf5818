"""The Admiral's Notes: what he has noticed of the player, and a map of it."""

from itertools import pairwise

from PySide6.QtWidgets import QAbstractButton, QGroupBox, QLabel, QLayout, QWidget

from qtretro.core.messages import tr
from qtretro.destroyer.model.board.ships import Ship
from qtretro.destroyer.model.results import DESTROYER
from qtretro.destroyer.notes.drawing import NotesMap
from qtretro.destroyer.notes.messages import noted, of_ships_at, of_shots_at
from qtretro.destroyer.session import DestroyerSession, stored_notes
from qtretro.forms.destroyer_notes import Ui_Notes
from qtretro.shell.announcer import Announcer
from qtretro.shell.dialogs import Dialog, ask
from qtretro.shell.geometry.screens import DIALOG_ROOM
from qtretro.shell.records.clear import clear
from qtretro.shell.style.assets import Face, font
from qtretro.storage.ledger.jobs import Mark

_NOTE_WIDTH = 286


class NotesDialog(Dialog):
    def __init__(self, parent: QWidget, session: DestroyerSession) -> None:
        self.form = form = Ui_Notes()
        super().__init__(parent, form)
        self._store, self.help_page = session.store, "destroyer-admiral"
        self.map = NotesMap()
        self.map.setAccessibleName(tr("Map of your ships and shots"))
        form.sheet.insertWidget(0, self.map)
        form.reading.setFixedWidth(self.map.width())
        self.notes: list[QLabel] = []
        form.lines.addStretch()
        ships = form.carrier, form.battleship, form.cruiser, form.submarine, form.destroyer
        self._ships = dict(zip(Ship, ships, strict=True))
        for button in form.ships, *ships, form.shots:
            button.toggled.connect(lambda on: self._show_map() if on else None)
        for one, after in pairwise([form.forget, *self.map.squares.values()]):
            self.setTabOrder(one, after)
        self.map.read.connect(form.reading.setText)
        question = tr("Make the Admiral forget his notes on you?\nThe statistics stay.")
        form.forget.clicked.connect(lambda: ask(self, self.windowTitle(), question, self._forget))
        form.remembers.setChecked(session.options.admiral_remembers)
        form.remembers.setEnabled(not session.rules_are_fixed)
        form.remembers.toggled.connect(lambda on: session.choose(admiral_remembers=on))
        self._fill()
        form.ok.setFocus()

    def _fill(self) -> None:
        notes, form = stored_notes(self._store), self.form
        self._write(noted(notes))
        knows = bool(notes.fleets or notes.openings)
        for part in form.forget, form.views, self.map:
            part.setEnabled(knows)
        self._show_map()
        if not knows:
            form.reading.clear()

    def _write(self, lines: list[str]) -> None:
        for label in self.notes:
            label.hide()
        self.notes = [QLabel(line, wordWrap=True) for line in lines]
        for row, label in enumerate(self.notes):
            self.form.lines.insertWidget(row, label)
        self.setAccessibleDescription(" ".join(lines))
        # One face for the whole dialog: the usual one, if there is room.
        for face in Face.DIALOG, Face.SMALL:
            for kind in QLabel, QGroupBox, QAbstractButton:
                for widget in self.findChildren(kind):
                    widget.setFont(font(face))
            self._wrap(_NOTE_WIDTH)
            if self.sizeHint().height() > DIALOG_ROOM.height():
                beside = self.sizeHint().width() - self.form.lines.contentsRect().width()
                self._wrap(DIALOG_ROOM.width() - beside)
            if self.sizeHint().boundedTo(DIALOG_ROOM) == self.sizeHint():
                break

    def _wrap(self, width: int) -> None:
        for label in self.notes:
            label.setMinimumSize(0, 0)
            label.setFixedSize(width, label.heightForWidth(width))
        for layout in reversed(self.findChildren(QLayout)):
            layout.invalidate()
            layout.activate()

    def _show_map(self) -> None:
        notes = stored_notes(self._store)
        ship = next((ship for ship, button in self._ships.items() if button.isChecked()), None)
        if self.form.shots.isChecked():
            counts, games = notes.first_shots(), len(notes.openings)
            self.map.show_counts(counts, lambda at: of_shots_at(at, counts[at], games))
        else:
            counts, games = notes.places(ship), len(notes.fleets)
            self.map.show_counts(counts, lambda at: of_ships_at(at, ship, counts[at], games))

    def _forget(self) -> None:
        self.form.ok.setFocus()
        clear(self, self._store, DESTROYER, [Mark("forgotten")], self._show_forgotten)

    def _show_forgotten(self) -> None:
        self._fill()
        Announcer.of(self).say(self.notes[-1].text())
