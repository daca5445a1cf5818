"""The one call through which every text that a player reads goes.

A text is a whole sentence or label, written out at the call so that `pyside6-lupdate` finds it.
Call `tr` when the text is wanted and never on import, for the language is not known by then.
"""

from collections.abc import Callable

Translator = Callable[[str, str, int], str]
"""Takes a text, its note and a count, or -1 for none. It returns the text if it has no other."""


def _untranslated(text: str, note: str, count: int) -> str:
    return text


_translator: Translator = _untranslated


def use_translator(translator: Translator = _untranslated) -> None:
    global _translator
    _translator = translator


class Text(str):
    """In the player's language, with its English beside it for programs and logs."""

    english: str


def tr(text: str, note: str = "", n: int | None = None, /, **values: object) -> Text:
    """The text with its named placeholders filled.

    With a count, `text` holds the singular and the plural, and `{n}` is that count. A `note` tells
    apart two texts that are alike in English; lupdate allows none beside values without a count.

    >>> tr("Deal {deal}", deal=2), tr("{n} card left|{n} cards left", "", 1)
    ('Deal 2', '1 card left')
    """
    english = text if n is None else text.split("|")[n != 1]
    translated = _translator(text, note, -1 if n is None else n)
    result = Text((english if translated == text else translated).format(n=n, **values))
    result.english = english.format(n=n, **{name: _english(each) for name, each in values.items()})
    return result


def _english(value: object) -> object:
    return value.english if isinstance(value, Text) else value


class InputError(ValueError):
    """Input that cannot be taken. As a string it is English, and `text` is for the player."""

    def __init__(self, text: str = "") -> None:
        super().__init__(_english(text))
        self.text = text


class IllegalMove(InputError):
    """A move or a command that the game refuses. Any other error in a command is a bug."""
