"""Telling the sound lines of an INI file from the damaged ones, which QSettings cannot.

It reports no error for a file that is cut off, lets one unclosed quote swallow the lines after it,
and at its next write throws away all that it did not understand.
"""

import re

from qtretro.core.text import decode

_SECTION = re.compile(r"\[[^\[\]]+\]")
# QSettings would hand a @Variant to Python's unpickler. We never write one.
_SETTING = re.compile(r'[^=\["]+=(?!.*@Variant)(?:[^"\\]++|\\.|"(?:[^"\\]++|\\.)*+")*+')
_RUBBISH = re.compile("[\0-\x08\x0b-\x1f\ufffd]")


def salvage(data: bytes) -> tuple[bytes, int]:
    r"""The sound lines in UTF-8, and how many others there were.

    >>> salvage('[golf]\r\nname="Zoë"\r\n'.encode("utf-16"))
    (b'[golf]\nname="Zo\xc3\xab"\n', 0)
    >>> salvage(b'[golf]\na="cut\nb=1\n???')
    (b'[golf]\nb=1\n', 2)
    """
    sound, damaged = [], 0
    # Some DOS editors end a file with Ctrl+Z.
    for raw in re.split(r"\r\n?|\n", decode(data).rstrip("\r\n\x1a")):
        line = raw.strip(" \t\ufeff\xa0")
        if line.startswith("#"):
            line = ";" + line[1:]
        plain = not line or line[0] == ";" or _SECTION.fullmatch(line) or _SETTING.fullmatch(line)
        if plain and not _RUBBISH.search(line):
            sound.append(f"{line}\n")
        else:
            damaged += 1
    return ("".join(sound).encode() if data else b""), damaged
