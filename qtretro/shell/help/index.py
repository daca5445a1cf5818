"""The keywords of all the pages, and the one that a typed word stands for."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cmp_to_key

from PySide6.QtCore import QCollator, QLocale

from qtretro.core.messages import tr
from qtretro.shell.help.pages import GLOSSARY, Page

_SHORTEST_STEM = 4


def folded(text: str) -> str:
    """Without capitals, accents or punctuation.

    >>> folded(" Größe "), folded("Four-Colour"), folded("Счёт")
    ('grosse', 'four colour', 'счет')
    """
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return " ".join(re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c))))


class Index:
    def __init__(self, pages: Iterable[Page]) -> None:
        self._topics: dict[str, dict[str, Page]] = {}
        spellings: dict[str, str] = {}
        # The page that treats a word comes before the one that only defines it.
        for page in sorted(pages, key=lambda page: page.name == GLOSSARY):
            for word in page.keywords:
                keyword = spellings.setdefault(word.casefold(), word)
                self._topics.setdefault(keyword, {})[page.name] = page
        collator = QCollator(QLocale(tr("en")))
        in_order = cmp_to_key(collator.compare)
        self.keywords = [spellings[word] for word in sorted(spellings, key=in_order)]

    def topics(self, keyword: str) -> list[Page]:
        return list(self._topics[keyword].values())

    def find(self, typed: str) -> int | None:
        """The place in `keywords` of the best match."""
        if typed in self.keywords:
            return self.keywords.index(typed)
        if not (wanted := folded(typed)):
            return None
        words = [folded(each) for each in self.keywords]
        tests: list[Callable[[str], bool]] = [
            lambda word: word == wanted,
            lambda word: word.startswith(wanted),
            lambda word: f" {wanted}" in word,
            # "Mulligans" finds "mulligan".
            lambda word: len(word) >= _SHORTEST_STEM and wanted.startswith(word),
            lambda word: wanted in word,
        ]
        return next((at for fits in tests for at, word in enumerate(words) if fits(word)), None)
