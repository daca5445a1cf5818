"""Keys by their place, and each system's own keys, with the system's name forced."""

import ctypes
from random import Random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from qtretro.destroyer.window import DestroyerWindow
from qtretro.golf.window import GolfWindow
from qtretro.shell.dialogs import NameDialog, ask
from qtretro.shell.help.window import HelpWindow
from qtretro.shell.keyboard import layout, windows
from qtretro.shell.keyboard.layout import stand_in
from tests.player import press

NONE, CTRL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def system(qapp, monkeypatch):
    return lambda name: monkeypatch.setattr(QGuiApplication, "platformName", lambda: name)


def key(text, scan_code, virtual_key=0, modifiers=NONE):
    code = ord(text.upper()) if isinstance(text, str) else text
    text = text if isinstance(text, str) else ""
    return QKeyEvent(QEvent.Type.KeyPress, code, modifiers, scan_code, virtual_key, 0, text)


def strike(window, *what, **how):
    QApplication.sendEvent(window.windowHandle(), key(*what, **how))


def system_menu(window):
    window.frame.open_system_menu()
    menu = QApplication.activePopupWidget()
    items = {each.text(): each.isEnabled() for each in menu.actions()}
    menu.close()
    return items


@pytest.mark.parametrize(
    ("name", "struck", "taken_for"),
    [
        ("wayland", ("в", 40), "D"),
        ("wayland", ("ě", 11), "2"),
        ("wayland", (Qt.Key.Key_Dead_Caron, 11), "2"),
        ("wayland", ("a", 24), None),
        ("wayland", ("х", 34), None),
        ("wayland", (Qt.Key.Key_Escape, 24), None),
        ("windows", ("в", 0x20, ord("D")), "D"),
        ("windows", ('"', 0x04, ord("3")), "3"),
        ("windows", (";", 0x10, ord("Q")), "Q"),
        ("windows", ("'", 0x10, 0xDE), None),
        ("cocoa", ("ф", 0, 0x00), "A"),
        ("cocoa", ("-", 0, 0x00), None),
        ("cocoa", ("г", 0, 0x20), "U"),
        ("cocoa", ("ь", 0, 0x2E), "M"),
        ("cocoa", ("è", 0, 0x1A), "7"),
    ],
)
def test_what_a_key_stands_for(system, name, struck, taken_for):
    system(name)
    assert stand_in(key(*struck)) == taken_for


@pytest.mark.parametrize("table", [layout.XKB, layout.WINDOWS, layout.MACOS])
def test_each_letter_and_digit_has_one_place(table):
    assert "".join(sorted(table.values())) == "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def test_a_name_is_typed_in_any_script_and_its_field_still_has_its_commands(qtbot, show, store):
    window = show(HelpWindow(store))
    box = NameDialog(window, "Well done", "")
    box.pop_up()
    qtbot.waitUntil(lambda: QApplication.activeWindow() is box)
    strike(box, "в", 40)
    strike(box, "ф", 38, modifiers=CTRL)
    assert box.form.name.selectedText() == "в"


def test_hot_letters_work_by_place_in_dialogs_and_help(qtbot, show, store):
    window, answers = show(HelpWindow(store)), []
    window.turn_to("golf")
    strike(window, "с", 54)
    assert window.page_name == "contents"
    box = ask(window, "Golf", "Sure?", lambda: answers.append("yes"))
    qtbot.waitUntil(lambda: QApplication.activeWindow() is box)
    strike(box, "н", 29)
    assert answers == ["yes"]


def test_a_letter_works_by_place_in_a_menu_that_the_mouse_opened(show, store, speaker):
    window = show(GolfWindow(store, speaker, 2))
    window.form.menuPlay.popup(window.pos())
    strike(window.form.menuPlay, "в", 40)
    assert len(window.session.game.table.talon) == 15


def test_windows_gives_alt_space_to_our_system_menu(qapp, show, store):
    show(HelpWindow(store))
    hook = windows.AltSpace(qapp)
    qapp.removeNativeEventFilter(hook.messages)
    for virtual_key, taken in ((ord("G"), False), (windows.VK_SPACE, True)):
        message = ctypes.create_string_buffer(windows.MESSAGE.pack(1, 0x104, virtual_key))
        answer = hook.messages.nativeEventFilter(b"windows_generic_MSG", ctypes.addressof(message))
        qapp.processEvents()
        assert (answer[0], bool(qapp.activePopupWidget())) == (taken, taken)
    qapp.activePopupWidget().close()


def test_a_mac_has_its_own_keys(system, show, store, speaker):
    system("cocoa")
    window = show(DestroyerWindow(store, speaker, Random(1)))
    standard = QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen)
    assert window.form.actionFullScreen.shortcuts() == standard != [QKeySequence("F11")]
    assert not any("F4" in text for text in system_menu(window))
    press(window, "Ctrl+W")
    assert not window.isVisible()


@pytest.mark.parametrize(("name", "movable"), [("xcb", True), ("wayland", False)])
def test_move_is_grey_where_keys_cannot_move_a_window(system, show, store, speaker, name, movable):
    window = show(DestroyerWindow(store, speaker, Random(1)))
    system(name)
    assert system_menu(window)["&Move"] == movable
    assert system_menu(window.placing.dialog)["&Move"]
