"""Seeded random clicks, keys and menu choices, sent to the real program as fast as it takes them.

    python -m tests.hardship.monkey SETTINGS WINDOW EVENTS SEED

It prints what it reached. Any exception, and any stuck state, gives an exit code other than 0.
"""

import os
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMenu

from qtretro.app import desktop
from qtretro.app.application import make_application
from qtretro.audio.speaker import Speaker
from qtretro.destroyer import entry
from qtretro.destroyer.model.board.grid import CELLS
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.network.dialogs.meeting import MeetingDialog
from qtretro.destroyer.play.state import Phase
from qtretro.shell.file_dialog import FileDialog
from qtretro.storage.store import Store

KEYS = [*"1234567dd" * 6, *"abcefghijklmnoprstuvwxyz890", *(f"F{n}" for n in (1, 2, 3, 4, 9, 11))]
KEYS += ["Return", "Space", "Left", "Right", "Up", "Down", "F5", "F6"] * 5
KEYS += ["Esc", "Tab", "Shift+Tab", "Backspace", "Home", "F7", "Alt+Space"]
KEYS += [f"{chord}+{key}" for chord in ("Ctrl", "Alt") for key in "123456789cdeghikloprstvyz"]
BUTTONS = [Qt.MouseButton.LeftButton] * 8 + [Qt.MouseButton.RightButton]


class Monkey:
    def __init__(self, settings, name, seed):
        self.name, self.rng, self.reached = name, Random(seed), Counter()
        self.desktop = desktop.Desktop(Store(settings), Speaker(muted=True))

    def open(self):
        """The window, opened again if the monkey has closed it or asked for another zoom."""
        self.desktop.reopening = {}
        for other in set(self.desktop.windows) - {self.name}:
            self.desktop.windows[other].close()
        if self.name in self.desktop.windows:
            return self.desktop.windows[self.name]
        self.reached["opened"] += 1
        pace = {"pace_ms": self.rng.choice([0, 0, 3])} if self.name == "destroyer" else {}
        dice = {"rng": Random(self.rng.random())} if self.name == "golf" else {}
        return self.desktop.open(self.name, **pace, **dice)

    def front(self, window):
        front = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        active = QApplication.activeWindow()
        front = front or (active if active and active.isVisible() else window)
        if not (front.isActiveWindow() or isinstance(front, QMenu)):
            front.activateWindow()
            QApplication.processEvents()
        return front

    def act(self):
        window, rng = self.open(), self.rng
        front, roll = self.front(window), rng.random()
        self.reached[type(front).__name__] += 1
        if front is not window and roll < 0.15:
            self.press(front, "Esc")
        elif isinstance(front, FileDialog):
            # Only keys that stay in the test's own folder, for it may write a file there.
            self.press(front, rng.choice(["Return", "a", "b", "F1"]))
        elif isinstance(front, MeetingDialog):
            # Nothing that could dial, for it might be any address, or the public server.
            self.press(front, rng.choice(["Tab", "7", "Down", "F1"]))
        elif roll < 0.5:
            self.press(front, rng.choice(KEYS))
        elif roll < 0.985 or front is not window:
            self.click(front)
        else:
            menus = [menu for menu in window.findChildren(QMenu) if menu.objectName()]
            rng.choice([action for menu in menus for action in menu.actions()]).trigger()
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def press(self, front, key):
        chord = QKeySequence(key)[0]
        # To the widget: sent to a QWindow, the parts of a chord can outlive a dialog that closes.
        target = front if isinstance(front, QMenu) else front.focusWidget() or front
        QTest.keyClick(target, chord.key(), chord.keyboardModifiers())
        QApplication.processEvents()

    def click(self, front):
        def somewhere():
            return QPoint(*(self.rng.randrange(1, side) for side in front.size().toTuple()))

        handle, button, at = front.windowHandle(), self.rng.choice(BUTTONS), somewhere()
        kind, no_keys = self.rng.random(), Qt.KeyboardModifier.NoModifier
        if kind < 0.1 and not isinstance(front, QDialog | QMenu):
            to = somewhere()
            QTest.mousePress(handle, button, no_keys, at)
            QTest.mouseMove(handle, to)
            QTest.mouseRelease(handle, button, no_keys, to)
        else:
            QTest.mouseClick(handle, button, no_keys, at)

    def check_not_stuck(self):
        """Esc gets back to the window, and there a new game can be played."""
        for _ in range(12):
            self.press(self.front(self.open()), "Esc")
            QTest.qWait(5)
        window = self.open()
        window.come_forward()
        QTest.qWait(5)
        assert self.front(window) is window, f"stuck in {self.front(window)}"
        if self.name == "golf":
            window.form.actionNew.trigger()
            self.keys(window, "y" if QApplication.activeModalWidget() else "Shift", "d")
            assert window.session.game.history.played[-1] == "d"
        elif self.name == "destroyer":
            QTest.qWait(20)
            # New Game first gives up, and then goes back to any battle that was put aside.
            for _ in range(10):
                self.keys(window, "Esc", "Esc", "F2", "y", "Esc", "F2", "Esc")
                if not (window.game.battle or window.session.rules_are_fixed):
                    break
            assert not window.game.battle, window.scene.blue_box.message
            self.keys(window, *["Ctrl+5"] * window.form.actionTwoPlayers.isChecked(), "F6", "F5")
            QTest.qWait(60)
            self.keys(window, "a", "1", "Return")
            battle = window.game.battle
            shot = battle and (battle.chart(Side.PLAYER).answers or battle.called)
            assert shot, window.scene.blue_box.message

    def finish_the_game(self):
        """Random keys seldom end a game, and the monkey should meet what follows one."""
        window = self.open()
        if self.name == "golf":
            while not (table := window.session.game.table).is_over:
                self.keys(window, table.moves()[0])
                assert window.session.game.table != table
        elif self.name == "destroyer":
            self.finish_the_battle(window)

    def finish_the_battle(self, window):
        deadline = time.monotonic() + 60
        while not (window.game.is_over and window.open_dialogs):
            assert time.monotonic() < deadline, window.scene.blue_box.message
            if window.state.is_in(Phase.FIRING):
                battle = window.game.battle
                fired = {*battle.chart(Side.PLAYER).shots, *battle.called}
                ships = [cell for berth in battle.fleet(Side.ENEMY).berths for cell in berth.cells]
                target = next(cell for cell in (*ships, *CELLS) if cell not in fired)
                self.keys(window, *str(target).lower(), "Return")
            else:
                QTest.qWait(2)

    def keys(self, window, *keys):
        for key in keys:
            self.press(self.front(window), key)
            QTest.qWait(2)


def main(settings, name, events, seed):
    def fail(*error):
        sys.__excepthook__(*error)
        os._exit(1)

    if sys.platform != "linux":
        sys.exit("Only on Linux can HOME keep the file box out of the real Documents.")
    sys.excepthook = fail
    app = make_application(1, offscreen=True)
    monkey, start = Monkey(Path(settings), name, seed), time.monotonic()
    dice = Random(seed)
    entry.Random = lambda: Random(dice.random())
    for number in range(1, int(events) + 1):
        monkey.act()
        if number % 2000 == 0:
            monkey.check_not_stuck()
            # Golf's earlier endings may all have been taken back, with Undo or Restart.
            if number < int(events) or name == "golf":
                monkey.finish_the_game()
    print(
        f"{time.monotonic() - start:.0f} s",
        dict(monkey.reached),
        monkey.desktop.store.take_notices(),
    )
    monkey.desktop.close()
    monkey.desktop.store.close()
    del monkey
    desktop._shut_down(app)


if __name__ == "__main__":
    main(*sys.argv[1:])
