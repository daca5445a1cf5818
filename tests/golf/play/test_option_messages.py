"""Switching Can I Still Win on or off must not read as its answer."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from qtretro.core.languages import languages
from qtretro.shell.language import use_language

YES_OR_NO = {"yes", "no", "ja", "nein", "sí", "oui", "non", "да", "нет"}


@pytest.mark.parametrize("language", languages())
def test_on_and_off_are_never_yes_and_no(golf, request, language):
    request.addfinalizer(lambda: use_language("en"))
    use_language(language)
    window = golf(1)
    for _ in "on", "off":
        menu = window.form.menuCoach
        menu.popup(window.pos())
        place = menu.actionGeometry(window.form.actionCanIWin).center()
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=place)
        state = window.scene.status.now.message.partition(":")[2]
        assert state and not YES_OR_NO & set(re.findall(r"\w+", state.lower()))
