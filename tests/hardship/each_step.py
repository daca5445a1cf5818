"""Kills a process at one step after another of the store's work, and checks what is left each time.

python -m tests.hardship.each_step FOLDER (first-release | last-release | win | import)
"""

import os
import signal
import sys
from collections import Counter
from functools import cache
from itertools import count
from pathlib import Path

from qtretro.catalog import kinds
from qtretro.core.task import unwatched
from qtretro.destroyer.session import stored_notes
from qtretro.storage.store import Store
from tests.ledger import endings, import_, report
from tests.storage.disks import (
    SAMPLES,
    classic,
    copy_sample,
    destroyer,
    finish,
    golf,
    names,
    opened,
)

# Python's side of every call that can change a file.
WRITES = {"execute", "executemany", "__exit__", "close", "sync", "replace", "unlink", "write"}
WRITES |= {"tryLock", "unlock", "remove", "chmod", "backup", "rename"}


def die_at(step):
    """Of the calls that one line makes, such as for each row, only the first two count."""
    steps, seen = count(), Counter()

    def watch(frame, event, called):
        if event == "c_call" and called.__name__ in WRITES:
            place = frame.f_code, frame.f_lineno, frame.f_back.f_code, frame.f_back.f_lineno
            seen[place] += 1
            if seen[place] <= 2 and not is_a_read(frame) and next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(watch)


def is_a_read(frame):
    return frame.f_code.co_name in ("stamp", "select", "version_of", "bases", "_kept", "count")


def first_release(file, arm):
    copy_sample("settings-1.ini", file)
    copy_sample("journal-1.json", Path(f"{file}.journal"))
    arm()
    golf(store := Store(file))
    destroyer(store)
    store.close()


def after_first_release(store, file):
    assert golf(store).game.history.played == ("d", "d")
    assert len(destroyer(store).game.battle.shots) == 6
    store.close()
    assert classic(store)["played"] == 27 and "game=" not in file.read_text()
    assert not Path(f"{file}.journal").exists()


def last_release(file, arm):
    store = opened("desk", file)
    arm()
    store.migration().upgrade(kinds(), unwatched)
    golf(store)
    destroyer(store)
    store.close()


def everything(store):
    records, (cards, ships) = report(store), (golf(store), destroyer(store))
    days = [store.calendar(game).tries for game in ("golf", "destroyer")]
    return records, endings(store), stored_notes(store), days, cards.game, cards.round, ships.game


@cache
def unkilled(folder, *files):
    store = opened("desk", folder / f"unkilled {len(files)}" / "settings.ini")
    for file in files:
        import_(store, file)
    found = everything(store)
    store.close()
    return found


def after_last_release(store, file):
    assert everything(store) == unkilled(file.parent.parent)
    store.close()
    assert "calendar" not in file.read_text()


def import_a_file(file, arm):
    report(store := opened("desk", file))
    arm()
    import_(store, SAMPLES / "laptop-export.json")
    store.close()


def after_import(store, file):
    folder = file.parent.parent
    assert everything(store) in (unkilled(folder), unkilled(folder, SAMPLES / "laptop-export.json"))
    store.close()


def win(file, arm):
    copy_sample("settings-1.ini", file)
    session = golf(Store(file))
    arm()
    finish(session, won=True)
    session.store.close()


def after_win(store, file):
    golf(store)
    store.close()
    won = len(endings(store))
    assert (classic(store)["played"], len(names(store))) == (27 + won, 3 + won)


WORKS = {
    "first-release": (first_release, after_first_release),
    "last-release": (last_release, after_last_release),
    "import": (import_a_file, after_import),
    "win": (win, after_win),
}


def main(folder, what):
    if sys.platform != "linux":
        sys.exit("This forks after Qt has loaded, which is safe only on Linux.")
    work, check = WORKS[what]
    for step in count():
        file = Path(folder, str(step), "settings.ini")
        if not (child := os.fork()):
            work(file, lambda step=step: die_at(step))
            os._exit(0)
        status = os.waitpid(child, 0)[1]
        assert status in (0, signal.SIGKILL)
        check(store := Store(file), file)
        assert store.take_notices() == [] and not store.has_unsaved
        if status == 0:
            return print(step)
    return None


if __name__ == "__main__":
    main(*sys.argv[1:])
