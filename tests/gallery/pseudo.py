"""A made-up language that is 40 % longer than English, to try the room that texts have."""

import re
from math import ceil

from qtretro.shell.language import translate_with, use_language

PSEUDO = "pseudo"
_LONGER = 0.4
_ACCENTS = str.maketrans("aeiouy", "áéíóúý")
_KEPT = r"(\{\w+\}|<[^>]*>|&#?\w+;|&.)"


def lengthened(text: str) -> str:
    """Each word grows by some of its own letters. Placeholders, tags and hot letters stay.

    >>> lengthened("&Copy the {ship} result")
    '&Cópýóp théth {ship} résúltré'
    """
    letters = added = 0

    def grown(word: re.Match[str]) -> str:
        nonlocal letters, added
        letters += len(word[0]) + 1
        more = ceil(letters * _LONGER) - added if len(word[0]) > 1 else 0
        added += more
        return (word[0] + (word[0].lower() * more)[:more]).translate(_ACCENTS)

    parts = re.split(_KEPT, text)
    parts[::2] = [re.sub("[A-Za-z]+", grown, part) for part in parts[::2]]
    return "".join(parts)


def _translate(context: str, text: str, note: str, count: int) -> str:
    if text == "en" or note.startswith("card indices"):
        return text
    return lengthened(text.split("|")[count != 1] if count >= 0 else text)


def speak(language: str) -> None:
    """A real language, or this one."""
    if language == PSEUDO:
        translate_with(_translate)
    else:
        use_language(language)
