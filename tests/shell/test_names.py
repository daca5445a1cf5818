"""A player's name stays plain text from the dialog to the Top 10, the file and `records`."""

import pytest
from PySide6.QtGui import QTextLayout, QTextOption
from PySide6.QtWidgets import QTreeWidget

from qtretro.core.messages import tr
from qtretro.golf.window import GolfWindow
from tests.desk import records
from tests.golf.lines import WIN_ON_2
from tests.player import dialog, press


def win_as(window, name):
    press(window, *WIN_ON_2, "x")
    dialog(window).focusWidget().insert(name)
    press(window, "Return")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["<b>A&B</b>", 'a,b="c"', "Zoë", "李明", "@Variant(\\0);#"])
def test_an_awkward_name_comes_back_as_it_was_typed(show, store, speaker, settings_file, name):
    win_as(window := show(GolfWindow(store, speaker, 2)), name)
    row = dialog(window).findChild(QTreeWidget).topLevelItem(0)
    assert name in [row.text(column) for column in range(row.columnCount())]
    assert records(settings_file)["golf"]["classic"]["top10"][0]["name"] == name


@pytest.mark.parametrize(("name", "why"), [("   ", "more than spaces"), ("x" * 21, "at most 20")])
def test_a_name_that_cannot_be_kept_is_refused_with_the_reason(show, store, speaker, name, why):
    win_as(window := show(GolfWindow(store, speaker, 2)), name)
    assert why in dialog(window).accessibleDescription()


@pytest.mark.parametrize("name", ["דנה", "سارة"])
def test_a_right_to_left_name_keeps_its_place_in_a_sentence(qapp, name):
    sentence = tr("{player} missed at {cell}.", player=name, cell="B7")
    layout = QTextLayout(sentence)
    layout.setTextOption(QTextOption())
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    lefts = [line.cursorToX(sentence.index(part) + 1)[0] for part in (name, "missed", "B7")]
    assert lefts == sorted(lefts)
