"""The window's state brings about its own render."""

import pytest
from PySide6.QtTest import QTest

from qtretro.golf.play.presenter import Presenter
from tests.golf.lines import WIN_ON_2
from tests.player import press


@pytest.mark.parametrize("keys", ["3", "2", "3u", "3n", ["Ctrl+I", "3"], ["Ctrl+P", "3"], WIN_ON_2])
def test_an_input_is_rendered_once(golf, monkeypatch, keys):
    draw, drawn = Presenter.draw, []
    monkeypatch.setattr(Presenter, "draw", lambda *args: drawn.append(draw(*args)))
    press(window := golf(2), *keys[:-1])
    # Background work renders too, when it has an answer.
    window.background.stop()
    drawn.clear()
    QTest.keyClick(window.stage, keys[-1])
    assert len(drawn) == 1
