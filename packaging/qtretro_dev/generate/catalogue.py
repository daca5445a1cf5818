"""Read a Qt Linguist file."""

from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree


class Message(NamedTuple):
    context: str
    text: str
    note: str
    has_count: bool
    translations: list[str]
    """One, or with a count one for each of the language's plural forms."""
    is_finished: bool

    @property
    def key(self) -> tuple[str, str, str]:
        return self.context, self.text, self.note


def read(file: Path) -> list[Message]:
    return [
        _message(context.findtext("name", ""), each)
        for context in ElementTree.parse(file).iter("context")
        for each in context.iter("message")
    ]


def _message(context: str, element: ElementTree.Element) -> Message:
    has_count = element.get("numerus") == "yes"
    path = "translation/numerusform" if has_count else "translation"
    translations = [each.text or "" for each in element.findall(path)]
    is_finished = element.find("translation[@type]") is None and all(translations or [""])
    text, note = element.findtext("source", ""), element.findtext("comment", "")
    return Message(context, text, note, has_count, translations, is_finished)
