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
    messages = []
    for context in ElementTree.parse(file).iter("context"):
        name = context.findtext("name", "")
        for element in context.iter("message"):
            has_count = element.get("numerus") == "yes"
            path = "translation/numerusform" if has_count else "translation"
            translations = [each.text or "" for each in element.findall(path)]
            is_finished = element.find("translation[@type]") is None and all(translations or [""])
            text, note = element.findtext("source", ""), element.findtext("comment", "")
            messages.append(Message(name, text, note, has_count, translations, is_finished))
    return messages
