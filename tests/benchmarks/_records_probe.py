"""One measurement for history.py, with whichever qtretro is first on the path. Prints JSON."""

import gc
import json
import resource
import sys
import time
from collections import defaultdict
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtWidgets import QApplication

from qtretro import __version__
from qtretro.audio.speaker import Speaker
from qtretro.catalog import GAMES
from qtretro.destroyer import Skill
from qtretro.shell.style.style import dress
from qtretro.storage.store import Store
from tests.golf.lines import LOSS_ON_1
from tests.player import dialog, press

HAS_LEDGER, ROUNDS = __version__ != "1.0.0", 7
KINDS = [game.entry().KIND for game in GAMES]


def fill(settings, games):
    """With the release: half Golf and half battles, of which half are Salvo and half are lost."""
    from qtretro.destroyer.rules import Mode, Rules
    from qtretro.storage.archive import Archive

    from tests.destroyer.past import played, row_of
    from tests.golf.past import career
    from tests.storage.disks import destroyer, fight, finish, golf

    kinds = product(Skill, (Mode.STANDARD, Mode.SALVO), (True, False), (20, 35))
    rows = [row_of(played(Rules(skill, mode=mode), won=w, misses=n)) for skill, mode, w, n in kinds]
    store, rng, count = Store(settings), Random(1), int(games) // 2
    made = [*career(count)]
    made += (it._replace(finished=at + 1) for at, it in enumerate(rng.choices(rows, k=count)))
    ids = ((f"{rng.getrandbits(64):016x}", row) for row in made)
    store.games.merge([it._replace(id=id, saved=it.saved.replace(it.id, id)) for id, it in ids])
    # Enough are really played to fill the Top 10s, which are part of what a result saves.
    cards, ships = golf(store, rng), destroyer(store, rng)
    for number in range(40):
        finish(cards, won=True, name=f"Player {number}" if number < 10 else None)
        ships.choose(skill=list(Skill)[number % 4])
        fight(ships, won=True)
    for kind in KINDS:
        Archive(store.games).make_indexes(kind.selections)
    store.close()
    return {}


def whole_job(name, work):
    def peak():
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000

    before, start = peak(), time.perf_counter()
    # As `core.worker.Worker` does.
    if HAS_LEDGER:
        gc.disable()
    work()
    return {f"{name}, s": time.perf_counter() - start, f"{name}, MB more": peak() - before}


def migrate(settings):
    store = Store(settings)
    found = whole_job("Migration", lambda: store.migration().upgrade(KINDS, lambda share: None))
    for kind in KINDS:
        store.recover(kind)
    store.close()
    return found


def export(settings, file):
    store = Store(settings)
    if HAS_LEDGER:
        from qtretro.storage.transfer import Transfer

        return whole_job("Export", lambda: Transfer(store, KINDS).export(Path(file), bool))
    from qtretro.app import transfer
    from qtretro.storage.files import write_whole

    return whole_job("Export", lambda: write_whole(Path(file), transfer.pack(store)))


def import_(settings, file):
    store = Store(settings)

    def work():
        if HAS_LEDGER:
            from qtretro.storage.transfer import Transfer

            (merging := Transfer(store, KINDS)).read(Path(file), bool)
            merging.merge(bool)
            merging.finish()
        else:
            from qtretro.app import transfer

            transfer.take_in(store, transfer.read(Path(file)))
        store.close()

    return whole_job("Import", work)


def ms(work, *arguments):
    """Processor time, with the painting that follows."""
    start = time.process_time()
    work(*arguments)
    QApplication.processEvents()
    return 1000 * (time.process_time() - start)


def start(settings, game):
    """From the opening of the store to the first frame."""

    def work():
        entry = next(each for each in GAMES if each.name == game).entry()
        entry.open_window(Store(settings), Speaker(muted=True)).grab()

    dress(QApplication([]))
    return {f"{game}: start, ms": ms(work)}


def play(settings, game):
    dress(QApplication([]))
    store, times, rng = Store(settings), defaultdict(list), Random(1)
    flags, letters = (
        ({"deal": 2}, "duspomt") if game == "golf" else ({}, f"ou{'c' if HAS_LEDGER else 'e'}hsmt")
    )
    entry = next(each for each in GAMES if each.name == game).entry()
    (window := entry.open_window(store, Speaker(muted=True), **flags)).come_forward()
    if game == "golf":
        window.background.stop()
    for _ in range(ROUNDS):
        times["open History"].append(ms(press, window, "Ctrl+L"))
        bar = (dialog(window).page if HAS_LEDGER else dialog(window)).list.verticalScrollBar()
        for letter in letters:
            times["sort"].append(ms(press, window, letter))
            times["scroll"].append(ms(bar.setValue, rng.randint(0, bar.maximum())))
        press(window, *[] if HAS_LEDGER else ["Esc"])
        times["open the plot"].append(ms(press, window, "3" if HAS_LEDGER else "Ctrl+K"))
        press(window, "Esc")
        if game == "golf":
            (session := window.session).deal(replace(session.game.setup, deal=1))
            times["save a move"] += [ms(session.play, move) for move in LOSS_ON_1[:-1]]
            last = ms(session.play, LOSS_ON_1[-1]) + ms(store.refresh)
            times["save a result"].append(last)
    store.close()
    return {f"{game}: {name}, ms": median(each) for name, each in times.items()}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](Path(sys.argv[2]), *sys.argv[3:])), flush=True)
