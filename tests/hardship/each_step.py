"""Kills a process at one step after another of the store's work, and checks what is left each time.

python -m tests.hardship.each_step FOLDER (migration | win)
"""

import os
import signal
import sys
from itertools import count
from pathlib import Path

from qtretro.storage.store import Store
from tests.storage.disks import classic, copy_sample, destroyer, finish, golf, names

# Python's side of every call that can change a file.
WRITES = {"execute", "executemany", "__exit__", "close", "sync", "replace", "unlink", "write"}
WRITES |= {"tryLock", "unlock", "remove", "chmod"}


def die_at(step):
    steps = count()

    def watch(frame, event, called):
        if event in ("c_call", "c_return") and called.__name__ in WRITES and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(watch)


def migration(file, arm):
    arm()
    golf(store := Store(file))
    destroyer(store)
    store.close()


def after_migration(store, file):
    assert golf(store).game.history.played == ("d", "d")
    assert len(destroyer(store).game.battle.shots) == 6
    store.close()
    assert classic(store)["played"] == 27 and "game=" not in file.read_text()
    assert not Path(f"{file}.journal").exists()


def win(file, arm):
    session = golf(Store(file))
    arm()
    finish(session, won=True)
    session.store.close()


def after_win(store, file):
    golf(store)
    store.close()
    won = len(store.games.finished())
    assert (classic(store)["played"], len(names(store))) == (27 + won, 3 + won)


def main(folder, what):
    if sys.platform != "linux":
        sys.exit("This forks after Qt has loaded, which is safe only on Linux.")
    work, check = {"migration": (migration, after_migration), "win": (win, after_win)}[what]
    for step in count():
        file = copy_sample("settings-1.ini", Path(folder, str(step), "settings.ini"))
        copy_sample("journal-1.json", Path(f"{file}.journal"))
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
