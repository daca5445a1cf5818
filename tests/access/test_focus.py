"""The keyboard reaches everything, and shows where it is."""

import re
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QRadioButton, QWidget

from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.notes.drawing import NotesMap
from qtretro.destroyer.view.accessibility import cell_names
from qtretro.destroyer.window import DestroyerWindow
from qtretro.golf.window import GolfWindow
from tests.destroyer.captain import NEVER, Captain
from tests.gallery.tour import gallery
from tests.player import press


@pytest.mark.slow
def test_in_every_dialog_tab_reaches_each_button_and_the_focus_shows(qapp):
    seen, unseen = set(), []
    for name, box in gallery():
        if not isinstance(box, QDialog) or box.objectName() in seen:
            continue
        seen.add(box.objectName())
        box.activateWindow()
        assert QTest.qWaitForWindowActive(box.window())
        looks = {}
        for _ in range(40):
            QTest.keyClick(box.window().focusWidget() or box, Qt.Key.Key_Tab)
            if box.isAncestorOf(focused := QApplication.focusWidget()):
                looks[focused] = box.grab().toImage()
        for widget, look in looks.items():
            widget.setFocus()
            widget.clearFocus()
            if box.grab().toImage() == look:
                unseen.append(f"{name}: {widget.objectName()}")
        for button in box.findChildren(QAbstractButton):
            # Arrows move within a group of radio buttons, and each hot letter presses its button.
            others = isinstance(button, QRadioButton) or "&" in button.text()
            # They also move over the squares of a map.
            others |= isinstance(button.parent(), NotesMap)
            usable = button.isVisible() and button.isEnabled()
            assert button in looks or others or not usable, f"{name}: {button.objectName()}"
    assert len(seen) > 12 and unseen == []


def test_golfs_cursor_visits_the_whole_table_and_is_seen_at_each_stop(show, store, speaker):
    window = show(GolfWindow(store, speaker, 2))
    names, looks = [], [window.grab().toImage()]
    for _ in range(21):
        press(window, "Tab")
        names.append(QApplication.focusWidget().accessibleName())
        looks.append(window.grab().toImage())
        assert looks[-1] not in looks[:-1]
    assert names[6:11] == [
        "Stack 7, ten of clubs, 5 cards",
        "Played pile, two of spades",
        "Draw pile, 16 cards",
        "Statistics, played 0, won 0",
        "Draw",
    ]
    press(window, "Esc")
    assert window.grab().toImage() == looks[0]


def test_a_screen_reader_is_told_of_no_hidden_ship(show, store, speaker, qtbot):
    window = show(DestroyerWindow(store, speaker, Random(1), pace_ms=0))

    def names():
        widgets = window.stage.findChildren(QWidget)
        return [each.accessibleName() for each in widgets if each.isVisible()]

    def ship_cells():
        return sum(name.endswith(", carrier") for name in names())

    press(window, "F6", "F5")
    qtbot.waitUntil(lambda: names().count("Carrier, not hit") == 2)
    assert ship_cells() == 5
    hidden = cell_names(window.scene.boards[Side.ENEMY].grid.sight)
    assert all(name.endswith(", water") for name in hidden.values())
    press(window, "F2", "y", "F2", "Ctrl+5", "F6")
    qtbot.waitUntil(lambda: "Player 1's fleet" in names() and ship_cells() == 5)
    press(window, "F5")
    qtbot.waitUntil(lambda: ship_cells() == 0)


def test_each_shot_of_a_salvo_is_announced_once_and_the_last_with_the_reply(show, store, speaker):
    captain = Captain(window := show(DestroyerWindow(store, speaker, Random(1), pace_ms=NEVER)))
    window.form.actionSalvo.trigger()
    press(window, "F6", "F5")
    heard = []
    window.stage.announced.connect(heard.append)
    for cell in captain.water[:5]:
        captain.type(cell)
    while captain.battle.turn is Side.ENEMY:
        window.firing.carry_on()
    cells = [re.findall(r"[A-J]\d+", each) for each in heard]
    shots = [str(shot.cell) for shot in captain.battle.shots]
    assert cells[:4] == [[shot] for shot in shots[:4]]
    assert len(cells) == 5 and sorted(cells[4]) == sorted(shots[4:])
