"""Set up qtretro in .venv, then play, test or check it: python packaging/dev.py --help

This file keeps to what any Python 3 can read, so that an old one gets a clear line.
"""

import sys

OLDEST_PYTHON = (3, 11)


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        wanted = ".".join(map(str, OLDEST_PYTHON))
        found = ".".join(map(str, sys.version_info[:2]))
        sys.stderr.write(
            "dev.py: qtretro needs Python " + wanted + " or later, not " + found + "\n"
        )
        return 2

    import commands

    return commands.main(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
