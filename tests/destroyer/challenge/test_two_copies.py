"""Two real copies in different languages, with nothing between them but the clipboard."""

import sys

import pytest

from qtretro.core.scores import PLAYER, Player
from qtretro.destroyer import Fleet
from qtretro.destroyer.model.options import OPTIONS, Options, Pace
from qtretro.storage.store import Store
from tests.desk import PROGRAM, Desk, history, running, saved_game, until

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="needs X11")]


class Copy:
    def __init__(self, desk, name, language):
        self.desk, self.settings = desk, desk.folder / f"{name}.ini"
        store = Store(self.settings)
        store.save(PLAYER, Player(name))
        store.save(OPTIONS, Options(pace=Pace.AT_ONCE))
        store.close()
        command = [*PROGRAM, "destroyer", "--settings", self.settings, "--mute"]
        process = desk.enter_context(running(command, env=desk.env | {"LANGUAGE": language}))
        search = "search", "--onlyvisible", "--pid", process.pid
        self.window = until(lambda: desk.xdotool(*search), "its window")

    @property
    def game(self):
        return saved_game(self.settings, "destroyer")

    def press(self, *keys):
        self.desk.xdotool("windowactivate", "--sync", self.window)
        self.desk.wait_for(self.desk.xdotool("getwindowname", self.window))
        self.desk.press(*keys)

    def answer(self, key="Return"):
        """Press a key in the dialog that is about to open, and wait until that has closed."""
        desk = self.desk
        until(lambda: desk.xdotool("getactivewindow") != self.window, "a dialog")
        desk.wait_for(desk.xdotool("getactivewindow", "getwindowname"))
        desk.press(key)
        until(lambda: desk.xdotool("getactivewindow") == self.window, "the grids")

    def paste(self):
        self.press("ctrl+v")
        self.answer()

    def sink(self, *, takes_turns=False):
        """Without a miss."""
        game = until(
            lambda: (it := self.game) and it.setup.enemy and not it.moves and it, "a start"
        )
        cells = [cell for berth in Fleet.parse(game.setup.enemy).berths for cell in berth.cells]
        self.press("shift")
        for fired, cell in enumerate(cells):
            if takes_turns:
                until(lambda n=2 * fired: len(self.game.moves) == n, "its turn")
            self.desk.press(*str(cell).lower(), "Return")
        until(lambda: len(self.game.moves) == (33 if takes_turns else 17), "the last shot")


def test_a_battle_and_a_day_go_there_and_back(qapp, tmp_path):
    with Desk(tmp_path, pictures=False) as desk:
        ann, bo = Copy(desk, "Ann", "en"), Copy(desk, "Bo", "de")
        ann.press("F6", "ctrl+r")
        ann.answer()
        bo.paste()
        bo.press("F8")
        bo.sink()
        bo.press("ctrl+r")
        ann.paste()
        ann.sink(takes_turns=True)
        ann.answer()
        bo.paste()

        ann.press("ctrl+b")
        ann.sink()
        ann.answer()
        ann.press("ctrl+r")
        bo.paste()
        bo.sink()
        bo.answer()
        bo.press("ctrl+r")
        ann.paste()
    (battle, day), (their_battle, their_day) = history(ann.settings), history(bo.settings)
    assert (battle["won"], their_battle["won"], battle["against"]) == (True, False, "mail")
    assert battle["moves"] == their_battle["moves"] and len(battle["moves"]) == 33
    assert (day["opponent"], their_day["opponent"]) == ("Bo", "Ann")
    assert day["day"] == their_day["day"] and day["score"] == their_day["score"] == 17
