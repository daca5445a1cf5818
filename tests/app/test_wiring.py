"""The connections between the desktop, the store and a game's window."""

import sys
from dataclasses import replace

import pytest

from qtretro.golf.model.options import OPTIONS, Back
from qtretro.golf.window import GolfWindow
from qtretro.shell.game.feature import Feature
from qtretro.storage.store import Store
from tests.golf.lines import LOSS_ON_1
from tests.player import dialog, press
from tests.storage.disks import full


@pytest.fixture
def other(store, settings_file):
    """The store of a second copy of the program."""
    yield (other := Store(settings_file))
    other.close()


class Spy(Feature):
    renders = asked_for_work = 0

    def render(self):
        self.renders += 1

    def next_job(self):
        self.asked_for_work += 1


@pytest.fixture
def spied(show, store, speaker, monkeypatch):
    spy, usual = Spy(), GolfWindow.set_features
    monkeypatch.setattr(
        GolfWindow,
        "set_features",
        lambda self, state, all, draw: usual(self, state, [*all, spy], draw),
    )
    return show(GolfWindow(store, speaker, 1)), spy


@pytest.mark.skipif(sys.platform == "win32", reason="has no limit on the size of files")
def test_a_full_disk_is_reported_and_quit_asks_before_it_drops_a_result(desktop, qtbot):
    golf = desktop.open("golf", deal=1)
    qtbot.waitUntil(golf.isActiveWindow)
    press(golf, *LOSS_ON_1[:-1])
    qtbot.wait(10)
    with full():
        press(golf, LOSS_ON_1[-1])
        qtbot.waitUntil(lambda: dialog(golf) is not None)
        while box := dialog(golf):
            assert "Cannot save" in box.accessibleDescription()
            press(golf, "Return")
        golf.close()
        assert golf.isVisible() and "lose them?" in dialog(golf).accessibleDescription()
        press(golf, "y")
    assert not desktop.windows


def test_a_resize_brings_a_render_and_a_move_brings_background_work(spied):
    golf, spy = spied
    before = spy.renders
    golf.resize(golf.size() * 1.2)
    assert spy.renders > before
    golf.background.finish()
    before = spy.asked_for_work
    press(golf, "d")
    golf.background.finish()
    assert spy.asked_for_work > before


def test_coming_back_shows_the_option_and_the_move_of_another_copy(show, store, other, speaker):
    golf = show(GolfWindow(store, speaker, 1))
    press(golf, "d")
    golf.scene.settle()
    before = golf.stage.grab().toImage()
    other.update(OPTIONS, lambda old: replace(old, back=Back.PARROT))
    store.refresh()
    golf.activated()
    assert golf.stage.grab().toImage() != before
    overtaken = []
    golf.commands.overtaken.connect(lambda: overtaken.append(True))
    press(show(GolfWindow(other, speaker, title_screen=False)), "d")
    golf.activated()
    assert golf.session.game.history.moves == ("d", "d")
    assert overtaken == [True]


def test_the_window_that_closes_last_falls_silent_and_is_the_one_to_resume(
    show, store, other, speaker
):
    first = show(GolfWindow(store, speaker, 1))
    press(first, "d")
    second = show(GolfWindow(other, speaker, 2))
    press(second, "d")
    assert speaker.playing
    first.close()
    assert not speaker.playing
    assert show(GolfWindow(store, speaker)).session.game.setup.deal == 1
