"""Two real copies in different languages, with nothing between them but the clipboard."""

import sys
from contextlib import closing

import pytest

from qtretro.core.preferences import PREFERENCES, Preferences
from qtretro.core.scores import PLAYER, Player
from qtretro.golf import Rules, Table
from qtretro.storage.store import Store
from tests.desk import PROGRAM, Desk, history, running, saved_game, until

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="needs X11")]


class Copy:
    def __init__(self, desk, name, language, next_hole):
        self.next_hole = next_hole
        self.desk, self.settings = desk, desk.folder / f"{name}.ini"
        command = [
            *PROGRAM,
            "golf",
            "--deal",
            str(len(name)),
            "--settings",
            self.settings,
            "--mute",
        ]
        with closing(Store(self.settings)) as store:
            store.save(PLAYER, Player(name))
            store.save(PREFERENCES, Preferences(animations=False, zoom=1))
        self.process = desk.enter_context(running(command, env=desk.env | {"LANGUAGE": language}))
        search = "search", "--onlyvisible", "--pid", self.process.pid
        self.window = until(lambda: desk.xdotool(*search), "its window")

    def is_active(self):
        return self.desk.xdotool("getactivewindow") == self.window

    def press(self, *keys):
        if not self.is_active():
            self.desk.xdotool("windowactivate", "--sync", self.window)
            self.desk.wait_for(self.desk.xdotool("getwindowname", self.window))
        self.desk.press(*keys)

    def answer(self, key):
        """Press a key in the dialog that is about to open, and wait until that has closed."""
        desk = self.desk
        until(lambda: not self.is_active(), "a dialog")
        desk.wait_for(desk.xdotool("getactivewindow", "getwindowname"))
        desk.press(key)
        until(self.is_active, "the table")
        desk.wait_for(desk.xdotool("getwindowname", self.window))

    def paste(self):
        self.press("ctrl+v")
        self.answer("Return")

    def play(self, then=()):
        """Lose the game that is being dealt, by drawing the whole pile first."""
        game = until(
            lambda: (it := saved_game(self.settings, "golf")) and not it.moves and it, "it"
        )
        table, keys = Table.deal(game.setup.deal, Rules.CLASSIC), []
        while moves := table.moves():
            table = table.play(moves[-1])
            keys.append(moves[-1].replace("d", "space"))
        self.press(*keys, *then)
        ledger = lambda: Store(self.settings, read_only=True).ledger  # noqa: E731
        until(lambda: ledger().endings("golf", game.id), "its end")

    def play_round(self):
        for hole in range(9):
            self.play([self.next_hole] * (hole < 8))


def test_a_deal_a_day_and_a_round_go_there_and_back(tmp_path):
    with Desk(tmp_path, pictures=False) as desk:
        ann, bo = Copy(desk, "Ann", "en", "x"), Copy(desk, "Bo", "de", "l")
        for begin, play in (("", Copy.play), ("ctrl+b", Copy.play), ("ctrl+o", Copy.play_round)):
            if begin:
                ann.press(begin)
            if begin == "ctrl+o":
                ann.answer("Return")
            play(ann)
            ann.press("ctrl+r")
            bo.paste()
            play(bo)
            bo.press("ctrl+r")
            ann.paste()
    anns, bos = history(ann.settings), history(bo.settings)
    assert [each.pop("opponent") for each in anns + bos] == ["Bo"] * 11 + ["Ann"] * 11
    figures = [[(it["deal"], it["score"], it["day"]) for it in each] for each in (anns, bos)]
    assert figures[0] == figures[1] and sum(bool(day) for *_, day in figures[0]) == 1
