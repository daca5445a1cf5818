"""Seeded network battles between two real copies, with cut lines, kills and a restarted server."""

import argparse
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tests.net.by_code.mailbox import MailboxServer
from tests.net.trials import troubled_battle

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--battles", type=int, default=100)
    flags = parser.parse_args()
    troubles, failed = Counter(), []
    with TemporaryDirectory() as top, MailboxServer(top) as server:
        for seed in range(flags.first, flags.first + flags.battles):
            (folder := Path(top, str(seed))).mkdir()
            try:
                troubles.update(befell := troubled_battle(folder, seed, server))
                print(seed, *befell, flush=True)
            except (AssertionError, ValueError) as error:
                failed.append(seed)
                print(seed, "FAILED:", repr(error), flush=True)
    print(f"{flags.battles - len(failed)} of {flags.battles} finished, after {dict(troubles)}")
    sys.exit(bool(failed))
