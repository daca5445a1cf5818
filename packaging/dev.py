"""Set up qtretro in .venv, then play, test or check it: python packaging/dev.py --help

This file keeps to what any Python can read, so that an old one gets a clear line.
"""

import sys

OLDEST_PYTHON = (3, 11)

if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        wanted, found = (".".join(map(str, each[:2])) for each in (OLDEST_PYTHON, sys.version_info))
        sys.stderr.write(
            "dev.py: qtretro needs Python " + wanted + " or later, not " + found + "\n"
        )
        sys.exit(2)

    from pathlib import Path

    # The list of Qt's system libraries is the program's own, which is not installed yet.
    sys.path.append(str(Path(__file__).resolve().parent.parent))

    from qtretro_dev import commands

    sys.exit(commands.main(sys.argv[1:]))
