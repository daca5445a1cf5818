"""What can be found wrong with a translation without knowing its language."""

import re
from collections import Counter
from collections.abc import Iterator
from string import Formatter
from xml.etree import ElementTree

from qtretro.shell.keyboard.hot_letters import hot_letter
from qtretro_dev import ROOT
from qtretro_dev.generate.catalogue import Message


def faults(messages: list[Message]) -> Iterator[str]:
    plurals = max((len(each.translations) for each in messages), default=1)
    for message in messages:
        if fault := _fault(message, plurals):
            yield f"{fault}: {message.text[:70]!r} in {message.context or 'the code'}"
    yield from _golf_keys([each for each in messages if each.is_finished])


def _fault(message: Message, plurals: int) -> str | None:
    if not message.is_finished:
        return "not translated"
    if message.has_count and len(message.translations) < plurals:
        return "a plural form is missing"
    singular, english = message.text.split("|")[0], message.text.split("|")[-1]
    for at, translation in enumerate(message.translations):
        wanted = [_placeholders(english)]
        # With more forms than two, the first also serves for such counts as 21.
        if at == 0 and len(message.translations) == 2:
            wanted.append(_placeholders(singular))
        if _tags(translation) != _tags(english):
            return "the tags differ"
        if len(_hot_marks(translation)) != len(_hot_marks(english)):
            return "a hot letter is missing, or one too many"
        if _hot_marks(translation) and re.match("[À-ſ]|..", hot_letter(translation)):
            return "a hot letter has an accent, which many layouts cannot type"
        for form in [] if message.context else translation.split("|"):
            if (names := _placeholders(form)) is None or names not in wanted:
                return "the placeholders differ"
    return None


def _tags(text: str) -> Counter[str]:
    return Counter(re.findall(r"</?[a-z][^>]*>", text))


def _hot_marks(text: str) -> list[str]:
    return re.findall(r"&\w", re.sub(r"&&|&#?\w+;", "", text))


def _placeholders(text: str) -> set[str] | None:
    """None if the text could not be filled in."""
    try:
        fields = [field[1:] for field in Formatter().parse(text) if field[1] is not None]
    except ValueError:
        return None
    is_sound = all(re.fullmatch("[1-9]?", form or "") and not call for _, form, call in fields)
    return {str(name) for name, _, _ in fields} if is_sound else None


def _golf_keys(messages: list[Message]) -> Iterator[str]:
    """No two are alike, and each that has a button is the yellow letter on it."""
    keys = {
        hot_letter(each.text): hot_letter(each.translations[0])
        for each in messages
        if each.note.startswith("key: ")
    }
    for letter, count in Counter(keys.values()).items():
        if count > 1:
            yield f"{count} of Golf's commands have the key {letter}"
    labels = {each.text: each.translations[0] for each in messages if each.context == "Golf"}
    for label in ElementTree.parse(ROOT / "ui/golf.ui").findall(".//*[@name='iconText']/string"):
        english = label.text or ""
        key = keys.get(hot_letter(english))
        if key and english in labels and hot_letter(labels[english]) != key:
            yield f"the button {labels[english]!r} should have the hot letter {key}"
