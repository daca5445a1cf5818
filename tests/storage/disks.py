"""Real ways for a place to fail, and quick games to play on it."""

import os
import shutil
import sys
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random

import pytest

from qtretro.destroyer import Fleet
from qtretro.destroyer.ai.computer import next_shot
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.network import protocol
from qtretro.destroyer.session import DestroyerSession
from qtretro.golf import Rules
from qtretro.golf.entry import report
from qtretro.golf.model.game import Game, Setup
from qtretro.golf.model.results import GOLF
from qtretro.golf.session import GolfSession
from qtretro.shell.game.today import local_date
from qtretro.storage.store import Store
from tests.desk import ROOT
from tests.golf.lines import LOSS_ON_1, WIN_ON_2

SAMPLES = ROOT / "tests" / "samples"
NOBODY = 65534
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links and limits")


def copy_sample(name, to):
    to.parent.mkdir(exist_ok=True)
    return shutil.copyfile(SAMPLES / name, to)


def opened(sample, file):
    """A store of a sample's settings, and of its database if it has one."""
    copy_sample(f"{sample}.ini", file)
    if (SAMPLES / f"{sample}.sqlite").exists():
        copy_sample(f"{sample}.sqlite", Path(f"{file}.sqlite"))
    return Store(file)


@contextmanager
def full():
    import resource

    room = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, room[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, room)


@contextmanager
def read_only(folder):
    """Permissions do not bind root, who therefore stands down meanwhile."""
    modes = {path: path.stat().st_mode for path in (folder, *folder.iterdir())}
    for path, mode in modes.items():
        # Whoever stands in for the owner may read what the owner may.
        path.chmod(((mode & 0o500) >> 6) * 0o111)
    is_root = os.geteuid() == 0
    if is_root:
        os.seteuid(NOBODY)
    try:
        yield
    finally:
        if is_root:
            os.seteuid(0)
        for path, mode in modes.items():
            if path.exists():
                path.chmod(mode)


def golf(store, rng=None, **more):
    return GolfSession(store, rng or Random(), lambda: date(2026, 12, 26), **more)


def destroyer(store, rng=None):
    return DestroyerSession(store, rng or Random(), lambda: date(2026, 12, 26), protocol)


def finish(session, *, won, name=None):
    """A game of Golf, of which the last two positions are saved."""
    deal, line = (2, WIN_ON_2) if won else (1, LOSS_ON_1)
    game = Game.begin(f"{session.rng.getrandbits(64):x}", Setup(deal, Rules.CLASSIC))
    for move in line[:-1]:
        game = game.play(move)
    session.begin(game)
    session.play(line[-1])
    # As the store does by itself once the move has been painted.
    session.store.refresh()
    if name:
        session.take_unnamed().settle(name)
    return game.id


def fight(session, *, won):
    """A battle that is won without a miss, or else given up."""
    session.begin_again()
    session.move_to(replace(session.game, fleet=Fleet.random(session.rng)))
    session.start()
    game = session.game
    ships = [cell for berth in game.enemy.berths for cell in berth.cells]
    while won and game.turn:
        game = game.fire(ships.pop() if game.turn is Side.PLAYER else next_shot(game.battle))
    session.move_to(game) if won else session.begin_again()
    return game.id


def classic(store):
    store.recover(GOLF)
    return report(store, local_date())["classic"]


def names(store):
    return [each["name"] for each in classic(store)["top10"]]
