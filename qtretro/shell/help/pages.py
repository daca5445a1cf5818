"""The pages, which are written in English and translated a passage at a time as they are read."""

import re
from collections.abc import Callable
from functools import partial
from html import escape, unescape
from typing import NamedTuple

from qtretro.core.messages import translate
from qtretro.core.resources import RESOURCES

PAGES = RESOURCES / "help"
GLOSSARY = "glossary"

_PASSAGE = re.compile(r"(<(p|th|td|li)\b[^>]*>)(.*?)(?=</\2>)")
_ALT = re.compile(r'(?<= alt=")[^"]+')
# A translator is spared the pictures before a passage, and a link round the whole of it.
_WRAPPED = re.compile(r"((?:<img [^>]*> ?)*(<a [^>]*>(?=[^<]*</a>$))?)(.*?)((?(2)</a>))")
# Figures and function keys are the same in every language.
_NO_WORDS = re.compile(r"(F\d|[\W\d])*")
_KEYWORDS = re.compile(r'<p class="keywords">(.*?)</p>')
_TITLE = re.compile(r'<p class="title">(.*?)</p>')
_ENTRY = re.compile(r'<tr id="(.*?)"><th>(.*?)</th><td>(.*?)</td>')


class Page(NamedTuple):
    name: str
    title: str
    html: str
    keywords: list[str]


class Definition(NamedTuple):
    term: str
    meaning: str


def names() -> list[str]:
    return sorted(file.stem for file in PAGES.glob("*.html"))


def context(name: str) -> str:
    return f"Help: {name}"


def passages(name: str) -> list[str]:
    """All that there is to translate on a page."""
    found: dict[str, str] = {}
    _rewritten(name, lambda text: found.setdefault(text, text))
    return list(found)


def read(name: str) -> Page:
    """The page of that name, in the player's language."""
    html = _rewritten(name, partial(translate, context(name)))
    listed = [word for words in _KEYWORDS.findall(html) for word in words.split(";")]
    terms = [term for _, term, _ in _ENTRY.findall(html)]
    keywords = [word for word in map(_plain, listed + terms) if word]
    return Page(name, _plain(_TITLE.findall(html)[0]), _KEYWORDS.sub("", html), keywords)


def game_of(name: str) -> str | None:
    """The title of the game, which has a page such as "golf" and more such as "golf-pro"."""
    first, known = name.split("-")[0], names()
    is_game = first in known and any(each.startswith(f"{first}-") for each in known)
    return read(first).title if is_game else None


def definitions() -> dict[str, Definition]:
    """The glossary's entries, by the name that a link such as "#par" gives."""
    entries = _ENTRY.findall(read(GLOSSARY).html)
    return {name: Definition(_plain(term), _plain(meaning)) for name, term, meaning in entries}


def _rewritten(name: str, change: Callable[[str], str]) -> str:
    def passage(found: re.Match[str]) -> str:
        parts = _WRAPPED.fullmatch(found[3].strip())
        assert parts
        before, _, text, after = parts.groups()
        text = text if _NO_WORDS.fullmatch(text) else _on_one_line(change(text))
        return found[1] + before + text + after

    html = _on_one_line((PAGES / f"{name}.html").read_text(encoding="utf-8"))
    return _ALT.sub(lambda alt: escape(change(alt[0])), _PASSAGE.sub(passage, html))


def _on_one_line(text: str) -> str:
    # Not `split`, which would break a no-break space.
    return re.sub(r"[ \t\r\n]+", " ", text)


def _plain(html: str) -> str:
    return unescape(re.sub("<[^>]*>", "", html)).strip()
