"""The one call through which every text that a player reads goes.

A text is a whole sentence or label, written out at the call so that `pyside6-lupdate` finds it.
Call `tr` when the text is wanted and never on import, for the language is not known by then.
"""

from collections.abc import Callable
from functools import partial
from unicodedata import bidirectional

Translator = Callable[[str, str, str, int], str]
"""Takes a context, a text, its note and a count or -1. It returns the text if it has no other."""

_TURNS = frozenset(("R", "AL", "AN", "RLE", "RLO", "RLI"))


def _untranslated(context: str, text: str, note: str, count: int) -> str:
    return text


_translator: Translator = _untranslated


def use_translator(translator: Translator = _untranslated) -> None:
    global _translator
    _translator = translator


def translate(context: str, text: str, note: str | None = None) -> str:
    """For a text that is not written in Python: that of a form or of a help page."""
    return _translator(context, text, note or "", -1)


class Text(str):
    """In the player's language, with its English beside it for programs and logs."""

    english: str
    forms: list[str]
    """A translator may write "Kreuzer|deinen Kreuzer", and ask for the second as `{ship:2}`."""
    again: Callable[[], "Text"]
    """The same text, in the language of the moment."""

    def __format__(self, form: str) -> str:
        return self.forms[min(int(form), len(self.forms)) - 1] if form else str(self)


def tr(text: str, note: str = "", n: int | None = None, /, **values: object) -> Text:
    """The text with its named placeholders filled.

    With a count, `text` holds the singular and the plural, and `{n}` is that count. A `note` tells
    apart two texts that are alike in English; lupdate allows none beside values without a count.

    >>> tr("Deal {deal}", deal=2), tr("{n} card left|{n} cards left", "", 1)
    ('Deal 2', '1 card left')
    """
    english = text if n is None else text.split("|")[n != 1]
    translated = _translator("", text, note, -1 if n is None else n)
    patterns = [english] if translated == text else translated.split("|")
    shown = {name: isolated(each) if type(each) is str else each for name, each in values.items()}
    forms = [pattern.format(n=n, **shown) for pattern in patterns]
    result = Text(forms[0])
    result.forms, result.again = forms, partial(_again, text, note, n, values)
    result.english = english.format(n=n, **{name: _english(each) for name, each in values.items()})
    return result


def isolated(text: str) -> str:
    """A name in a script that runs from right to left must not turn its sentence round."""
    if text.isascii() or not _TURNS.intersection(map(bidirectional, text)):
        return text
    return f"\u2068{text}\u2069"


def _again(text: str, note: str, n: int | None, values: dict[str, object]) -> Text:
    anew = {name: each.again() if isinstance(each, Text) else each for name, each in values.items()}
    return _translate_again(text, note, n, **anew)


# Under another name, since `dev.py check` wants each text written out at a call of `tr`.
_translate_again = tr


def _english(value: object) -> object:
    return value.english if isinstance(value, Text) else value


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other capitals alone.

    >>> capitalised("die Pik-Dame")
    'Die Pik-Dame'
    """
    return text[:1].upper() + text[1:]


class InputError(ValueError):
    """Input that cannot be taken. As a string it is English, and `text` is for the player."""

    def __init__(self, text: str = "") -> None:
        super().__init__(_english(text))
        self.text = text


class IllegalMove(InputError):
    """A move or a command that the game refuses. Any other error in a command is a bug."""
