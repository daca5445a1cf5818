"""Both games as a screen reader meets them: from another process, through AT-SPI."""

import json
import re
import subprocess
import threading
from pathlib import Path

import pytest

from tests.access.session import start_session
from tests.desk import Desk, running, until
from tests.golf.lines import WIN_ON_2

SYSTEM_PYTHON = "/usr/bin/python3"


class Reader:
    def __init__(self, desk):
        self.desk, self.log = desk, []
        quiet = {"stderr": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
        start_session(desk)
        command = [SYSTEM_PYTHON, "-I", Path(__file__).with_name("listener.py")]
        self.ears = desk.enter_context(
            running(command, env=desk.env, stdin=subprocess.PIPE, **quiet)
        )
        threading.Thread(target=self._listen, daemon=True).start()
        self.hear("ready", "")

    def _listen(self):
        for line in self.ears.stdout:
            self.log.append(json.loads(line))

    def hear(self, kind, pattern):
        """Wait for a line, and forget all of its kind up to it."""

        def found():
            for at, (heard, what) in enumerate(self.log):
                if heard == kind:
                    self.log[at] = None, None
                    if re.search(pattern, str(what)):
                        return [what]
            return None

        return until(found, f"{kind} {pattern!r}")[0]

    def tree(self, command="tree"):
        print(command, file=self.ears.stdin, flush=True)
        return self.hear("tree", "")

    def see(self, name):
        return until(lambda: name in (tree := self.tree()) and tree, name)


@pytest.fixture
def reader(tmp_path):
    probe = [SYSTEM_PYTHON, "-I", "-c", "import pyatspi"]
    if not Path(SYSTEM_PYTHON).exists() or subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("needs at-spi2-core and python3-pyatspi")
    with Desk(tmp_path) as desk:
        yield Reader(desk)


@pytest.mark.slow
def test_golf_is_read_out_and_won(reader):
    desk = reader.desk
    program = desk.start("Golf Solitaire", "golf", "--deal", 2)
    tree = reader.see("Stack 3, ace of clubs, 5 cards")
    assert tree["Stack 3, ace of clubs, 5 cards"].startswith("Under it: queen of hearts, ten of")
    assert {"Played pile, two of spades", "Draw pile, 16 cards", "Undo, unavailable"} <= tree.keys()

    desk.press("Tab")
    reader.hear("focus", "Stack 1, six of spades, 5 cards")
    desk.press("Return")
    reader.hear("announced", "The 6 does not go on a 2")
    desk.press("Right", "Right", "Return")
    reader.hear("announced", "Ace of clubs on the pile. Stack 3, queen of hearts, 4 cards")
    desk.press("Right")
    name = "Stack 3, queen of hearts, 4 cards"
    until(lambda: reader.see(name)[name].startswith("Under it: ten of diamonds"), "its description")
    reader.tree("press Draw pile, 16 cards")
    reader.hear("announced", "on the pile. 15 to draw")
    desk.type(WIN_ON_2[2:])
    reader.hear("announced", "a win on the last card. A perfect win! Score 0")
    desk.type("x")
    desk.wait_for("Top 10")
    reader.hear("focus", "[Nn]ame")
    desk.give_name()
    desk.wait_for("Golf Solitaire")
    desk.quit(program)


@pytest.mark.slow
def test_destroyer_is_read_out_and_fought(reader):
    desk = reader.desk
    program = desk.start("Destroyer", "destroyer", "--seed", 1)
    desk.press("F4", "e", "5", "Return", "Up")
    reader.see("E5, carrier")
    desk.press("F6", "F5")
    reader.hear("announced", "Your shot")
    assert {"Computer's fleet", "Your fleet", "Carrier, not hit"} <= reader.tree().keys()

    for cell in (f"{row}{column}" for row in "EFD" for column in range(1, 11)):
        desk.press(*cell.lower(), "Return")
        reader.hear("focus", f"^{cell}, water")
        answer = reader.hear("announced", f"^You .* {cell}.* I .*Your shot")
        if ship := re.search("hit my (\\w+)", answer):
            break
    desk.press("Return")
    reader.hear("announced", "already")
    desk.press("Tab", "Up")
    reader.hear("focus", f"^{chr(ord(cell[0]) - 1)}{cell[1:]}, ")
    reader.see(f"{cell}, hit, {ship[1]}")
    desk.quit(program)
