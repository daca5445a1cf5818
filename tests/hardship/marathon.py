"""Players that finish game after game through the real store, in processes of their own.

Each notes a game's id just before its last move, so a test knows what must have been counted.

    python -m tests.hardship.marathon SETTINGS GAME (killed TIMES | games COUNT)
"""

import os
import signal
import sys
import time
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import count
from pathlib import Path
from random import Random

from qtretro.core.scores import game_id
from qtretro.destroyer import Fleet
from qtretro.destroyer.ai.computer import next_shot
from qtretro.destroyer.model.game import Game
from qtretro.destroyer.model.rules import Rules, Side
from qtretro.destroyer.network import protocol
from qtretro.destroyer.session import DestroyerSession
from qtretro.golf.model.game import Setup
from qtretro.golf.session import GolfSession
from qtretro.storage.store import Store
from tests.golf.lines import WIN_ON_2


def golf(store, rng, note, resume):
    session = GolfSession(store, rng, date.today, None if resume else 1)
    while True:
        while not (table := session.game.table).is_over:
            winning = session.game.setup.deal == 2
            move = WIN_ON_2[session.game.history.cursor] if winning else table.moves()[-1]
            if (after := table.play(move)).is_over:
                note(session.game.id, after.is_won)
            session.play(move)
        yield
        session.deal(Setup(rng.choice([2, 3, 4, 5]), session.rules))


def destroyer(store, rng, note, resume):
    session = DestroyerSession(
        store, rng, date.today, protocol, game=None if resume else Game(game_id(rng), 1)
    )
    while True:
        while not (game := session.game).is_over:
            if not (battle := game.battle):
                session.move_to(replace(game, fleet=Fleet.random(rng)).start(Rules()))
                continue
            ships = (cell for berth in battle.fleet(Side.ENEMY).berths for cell in berth.cells)
            afloat = [cell for cell in ships if cell not in battle.chart(Side.PLAYER).shots]
            game = game.fire(afloat[0] if game.turn is Side.PLAYER else next_shot(battle))
            if game.is_over:
                note(game.id, game.battle.winner is Side.PLAYER)
            session.move_to(game)
        yield
        session.begin_again()


def play(settings, game, games, resume=True):
    def note(game_id, won):
        with Path(f"{settings}.{game}").open("a") as journal:
            journal.write(f"{game_id} {won}\n")

    store = Store(settings)
    store.noticed.connect(lambda: print(*store.take_notices(), file=sys.stderr, flush=True))
    player = {"golf": golf, "destroyer": destroyer}[game](store, Random(), note, resume)
    for _ in zip(games, player, strict=False):
        pass
    store.close()


def kill_again_and_again(settings, game, times):
    if sys.platform != "linux":
        sys.exit("This forks after Qt has loaded, which is safe only on Linux.")
    rng = Random(1)
    notes = Path(f"{settings}.{game}")
    notes.touch()

    def ended():
        return len(set(notes.read_text().splitlines()))

    for turn in range(times):
        before = ended()
        started, says_so = os.pipe()
        if not (child := os.fork()):
            Store(settings).refresh()
            os.write(says_so, b".")
            play(settings, game, count())
        os.close(says_so)
        assert os.read(started, 1)
        os.close(started)
        if turn % 25:
            time.sleep(rng.uniform(0, 0.06))
        else:
            # Some kills wait for a game's last move, so that games end on a slow machine too.
            while ended() == before:
                assert os.waitpid(child, os.WNOHANG) == (0, 0)
                time.sleep(0.001)
        with suppress(ProcessLookupError):
            os.kill(child, signal.SIGKILL)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL
    play(settings, game, range(1))


if __name__ == "__main__":
    settings, game, how, number = sys.argv[1:]
    if how == "killed":
        kill_again_and_again(Path(settings), game, int(number))
    else:
        play(Path(settings), game, range(int(number)), resume=False)
