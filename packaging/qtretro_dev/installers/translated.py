"""The packages' own texts in each language, from the Qt Linguist files."""

from functools import cache
from pathlib import Path

from qtretro.core.languages import ENGLISH, TRANSLATIONS, languages
from qtretro_dev.generate import catalogue
from qtretro_dev.generate.package_texts import TEXTS
from qtretro_dev.installers.product import Program

Versions = dict[str, str]
"""A text by language: English first, then each language that has finished it."""


def text(context: str, name: str) -> Versions:
    return _versions(context, TEXTS[context][name])


def title(program: Program) -> Versions:
    """That of its window, whose Designer file gives the context."""
    return _versions(program.icon.capitalize(), program.title)


def one_line(text: str) -> str:
    return " ".join(text.splitlines()).strip()


@cache
def _messages(file: Path) -> list[catalogue.Message]:
    return catalogue.read(file)


def _versions(context: str, english: str) -> Versions:
    return {ENGLISH: english} | {
        language: message.translations[0]
        for language in languages()[1:]
        for message in _messages(TRANSLATIONS / f"{language}.ts")
        if message.key == (context, english, "") and message.is_finished
    }
