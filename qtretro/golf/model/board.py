"""Board text: a position as the public Golf solvers write it.

    Talon: 8H 2C JH
    Foundations: TH
    JD 5H KH
    :
    ... and five more stacks

A stack's last card is the exposed one, and a lone colon is an empty stack. PySolFC and KPatience
write a blank line for an empty stack, and PySolFC writes no line for an empty talon.
"""

import re
import unicodedata
from itertools import groupby

from qtretro.core.messages import InputError, tr
from qtretro.core.text import decode
from qtretro.golf.model.cards import DECK, STACK_HEIGHT, STACKS, TALON_SIZE, Card

SIZE_LIMIT = 64 * 1024

Cards = tuple[Card, ...]

_CARDS = {str(card): card for card in DECK}
# Suit signs come filled or hollow, and from a phone with a variation selector behind them.
_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f\ufeff\u200b\x1a")
_HEADING = re.compile(r"(talon|foundations?)\b\s*:?", re.IGNORECASE)


def write(stacks: tuple[Cards, ...], top: Card, talon: Cards) -> str:
    lines = [" ".join(["Talon:", *map(str, talon)]), f"Foundations: {top}"]
    lines += [" ".join(map(str, stack)) or ":" for stack in stacks]
    return "\n".join(lines) + "\n"


def is_meant_as_board(text: str) -> bool:
    """Whether it has a heading or a row of cards, however much else is wrong with it."""
    plain = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    row = r"(?:(?:10|[2-9ATJQK])[CDHS]\b[ \t,;]*){3}"
    return bool(re.search(rf"(?im)^[ \t:]*(?:{_HEADING.pattern}|{row})", plain))


def read(source: str | bytes) -> tuple[tuple[Cards, ...], Card, Cards]:
    """The stacks, the top of the played pile, and the talon."""
    if len(source) > SIZE_LIMIT or len(_bytes(source)) > SIZE_LIMIT:
        raise InputError(
            tr("Board text is at most {limit} KB, and this is more", limit=SIZE_LIMIT // 1024)
        )
    text = source if isinstance(source, str) else decode(source)
    # Spaces after the last line break are not a blank line, and so not a stack.
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS).rstrip(" \t")
    reader = _Reader()
    for number, line in enumerate(text.splitlines(), 1):
        try:
            reader.take(number, line.strip())
        except InputError as error:
            raise InputError(tr("Line {line}: {cause}", line=number, cause=error.text)) from None
    return reader.finish()


def _bytes(source: str | bytes) -> bytes:
    return source.encode(errors="replace") if isinstance(source, str) else source


def _is_double_spaced(rows: list[Cards | None]) -> bool:
    return len(rows) >= 2 * STACKS and set(rows[::2]) == {None}


class _Reader:
    def __init__(self) -> None:
        self._stacks: list[Cards] = []
        # The lines before, between and after the headings. A blank one is None.
        self._sections: list[list[Cards | None]] = [[]]
        self._piles: dict[str, Cards] = {}
        self._line_of: dict[Card, int] = {}

    def take(self, number: int, line: str) -> None:
        if line.startswith("#"):
            return
        if not line:
            self._sections[-1].append(None)
            return
        heading = _HEADING.match(line)
        words = re.findall(r"[^\s,;]+", line[heading.end() :] if heading else line.lstrip(":"))
        if not heading and len(self._stacks) == STACKS:
            raise InputError(tr("this is an eighth stack, and Golf has {stacks}", stacks=STACKS))
        cards = tuple(self._card(word, number) for word in words)
        if heading:
            self._take_pile("Talon" if heading[1].lower() == "talon" else "Foundations", cards)
            self._sections.append([])
        elif len(cards) > STACK_HEIGHT:
            raise InputError(
                tr(
                    "a stack has at most {limit} cards, not {n}|"
                    "a stack has at most {limit} cards, not {n}",
                    "",
                    len(cards),
                    limit=STACK_HEIGHT,
                )
            )
        else:
            self._stacks.append(cards)
            self._sections[-1].append(cards)

    def finish(self) -> tuple[tuple[Cards, ...], Card, Cards]:
        if not self._piles and not self._stacks:
            raise InputError(tr("The board text is empty"))
        # Before any card is played, a talon that is left out was more likely forgotten than drawn.
        if sum(map(len, self._stacks)) < STACKS * STACK_HEIGHT:
            self._piles.setdefault("Talon", ())
        for name in ("Talon", "Foundations"):
            if name not in self._piles:
                raise InputError(tr("The line that starts '{heading}:' is missing", heading=name))
        stacks = self._stacks if len(self._stacks) == STACKS else self._with_blank_stacks()
        return tuple(stacks), self._piles["Foundations"][0], self._piles["Talon"]

    def _with_blank_stacks(self) -> list[Cards]:
        """Too few stacks are written, so the blank lines among them must be the empty ones."""
        sections = [each for each in self._sections if set(each) - {None}] or self._sections[-1:]
        rows = [row for section in sections for row in section]
        if len(rows) < STACKS:
            raise InputError(
                tr(
                    "Golf has {stacks} stacks, and this has {n}. "
                    "An empty stack is a line holding only ':'|"
                    "Golf has {stacks} stacks, and this has {n}. "
                    "An empty stack is a line holding only ':'",
                    "",
                    len(self._stacks),
                    stacks=STACKS,
                )
            )
        gaps = sum(row is None for row, _ in groupby(rows))
        if gaps == 1:
            # Side by side, it does not matter which of them are the spare ones.
            while len(rows) > STACKS:
                rows.remove(None)
        elif sections[-1] is self._sections[-1] and not _is_double_spaced(rows):
            # Editors and `print` add blank lines at the end of a text.
            while len(rows) > STACKS and rows[-1] is None:
                rows.pop()
        if len(rows) > STACKS:
            raise InputError(
                tr(
                    "There are more blank lines than empty stacks, so it is not clear which "
                    "stacks are empty. Write each empty stack as a line holding only ':'"
                )
            )
        return [row or () for row in rows]

    def _take_pile(self, name: str, cards: Cards) -> None:
        if name in self._piles:
            raise InputError(tr("this is a second '{heading}:' line", heading=name))
        if name == "Talon" and len(cards) > TALON_SIZE:
            raise InputError(
                tr(
                    "the talon has at most {limit} cards, not {n}|"
                    "the talon has at most {limit} cards, not {n}",
                    "",
                    len(cards),
                    limit=TALON_SIZE,
                )
            )
        if name == "Foundations" and len(cards) != 1:
            raise InputError(tr("'Foundations:' takes one card, the top of the played pile"))
        self._piles[name] = cards

    def _card(self, word: str, number: int) -> Card:
        card = _CARDS.get(word.upper().replace("10", "T"))
        if card is None:
            raise InputError(
                tr("unknown card {word}; cards look like AS, 7D, TH or 10H", word=repr(word[:12]))
            )
        if card in self._line_of:
            raise InputError(
                tr(
                    "{card} is repeated; it is already on line {line}",
                    card=card,
                    line=self._line_of[card],
                )
            )
        self._line_of[card] = number
        return card
