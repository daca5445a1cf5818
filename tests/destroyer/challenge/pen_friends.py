"""Two or more players, each with a store and a window, who share only the clipboard."""

from random import Random

from PySide6.QtGui import QGuiApplication

from qtretro.core.scores import PLAYER, Player
from qtretro.destroyer.model.results import DESTROYER
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.window import DestroyerWindow
from qtretro.storage.store import Store
from tests.destroyer.captain import Captain, until
from tests.player import dialog, press, push


class PenFriend(Captain):
    def __init__(self, name, folder, speaker, show, **flags):
        self._file, self._speaker, self._show = folder / name.encode().hex(), speaker, show
        self._rng, self._flags = Random(name), flags
        Store(self._file).save(PLAYER, Player(name))
        self._open()

    def _open(self):
        self.store = Store(self._file)
        window = DestroyerWindow(self.store, self._speaker, self._rng, pace_ms=0, **self._flags)
        self.window = self._show(window)

    def restart(self):
        self.window.close()
        self.store.close()
        self._open()

    def press(self, *keys):
        press(self.window, *keys)

    @property
    def game(self):
        return self.window.game

    @property
    def results(self):
        return self.store.ledger.latest(DESTROYER.name, 20)

    def send(self):
        QGuiApplication.clipboard().clear()
        self.press("Ctrl+R")
        return QGuiApplication.clipboard().text()

    def send_fleet(self):
        self.press("F4")
        form = self.window.placing.dialog.form
        push(form.random)
        push(form.send)
        if dialog(self.window):
            self.press("Return")
        return QGuiApplication.clipboard().text()

    def paste(self, text, *keys):
        """Returns what the dialog said."""
        QGuiApplication.clipboard().setText(text)
        self.press("Ctrl+V")
        said = dialog(self.window).accessibleDescription()
        self.press(*keys or ["Return"])
        return said

    def shoot(self, cells):
        for cell in cells:
            self.wait_for_turn()
            if self.game.turn:
                self.click(Side.ENEMY, cell)
        self.wait_for_turn()

    def sink(self, misses=0):
        self.shoot(self.water[:misses] + self.ships)

    def answer(self, fleet, misses=0):
        self.paste(fleet)
        self.press("F8")
        self.sink(misses)
        return self.send()

    def fight(self, answer, misses=0):
        self.paste(answer)
        self.sink(misses)
        self.score()
        self.press("Return")
        return QGuiApplication.clipboard().text()

    def resign(self):
        self.choose("Friends/Resign...")
        self.press("Y")

    def battles(self, *buttons):
        """The lines of Friends and Battles, before its buttons are pushed for the first."""
        self.press("Ctrl+U")
        table = (form := dialog(self.window).form).table
        items = map(table.topLevelItem, range(table.topLevelItemCount()))
        rows = [tuple(it.text(n).strip() for n in range(table.columnCount())) for it in items]
        for name in buttons:
            push(getattr(form, name))
            if name in ("abandon", "forget"):
                self.press("Y")
        if dialog(self.window):
            self.press("Escape")
        until(lambda: not dialog(self.window))
        return rows
