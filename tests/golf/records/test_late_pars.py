"""A result that was stored without its par gets it later."""

import subprocess
import sys

import pytest

from qtretro.core.task import complete
from qtretro.golf import Table
from qtretro.golf.ai.pro.player import pro_score
from qtretro.golf.records.feature import LATEST
from tests.desk import environment, history
from tests.golf.lines import LOSS_ON_1
from tests.golf.past import past
from tests.ledger import add, endings
from tests.player import press
from tests.storage.disks import finish

LOSE_AND_WAIT = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from qtretro.audio.speaker import Speaker
from qtretro.golf.window import GolfWindow
from qtretro.storage.store import Store

app = QApplication([])
window = GolfWindow(Store(Path(sys.argv[1])), Speaker(muted=True), 1)
for move in sys.argv[2]:
    window.moves.play(move)
print("lost", flush=True)
input()
"""


@pytest.fixture(scope="module")
def par():
    return complete(pro_score(Table.deal(1)))


def pars(store):
    return [each.par for each in endings(store)]


@pytest.mark.slow
def test_after_a_kill(golf, settings_file, par):
    command = [sys.executable, "-c", LOSE_AND_WAIT, settings_file, LOSS_ON_1]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        command, env=environment(QT_QPA_PLATFORM="offscreen"), **pipes
    ) as program:
        assert program.stdout.readline() == "lost\n"
        program.kill()
    [before] = history(settings_file)
    assert (before["score"], before["pro"]) == (6, None)
    (window := golf(1)).background.finish()
    assert history(settings_file) == [before | {"pro": par}]
    assert window.session.tally(window.session.rules).played == 1


@pytest.mark.slow
def test_when_the_player_deals_on_first(golf, store, par):
    finish((window := golf(1)).session, won=False)
    press(window, "Ctrl+G", "Return")
    assert pars(store) == [None]
    window.background.finish()
    assert pars(store) == [par] and store.games.latest("golf").id == window.session.game.id


@pytest.mark.slow
def test_only_the_latest_get_it_a_given_par_stays_and_then_it_rests(golf, store, par, monkeypatch):
    old = [past(n, deal=1, pro=None, mulligan=None) for n in range(LATEST)]
    add(store, [*old, past(LATEST, deal=1, pro=30), past(LATEST + 1, deal=1, pro=None, moves="8")])
    (window := golf(1)).background.finish()
    assert pars(store) == [None, None, *[par] * (LATEST - 2), 30, par]
    press(window, "d")
    monkeypatch.setattr(store.ledger, "latest", pytest.fail)
    window.background.finish()
    monkeypatch.undo()
    assert store.take_notices() == []
