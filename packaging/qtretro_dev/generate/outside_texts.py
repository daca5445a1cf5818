"""The texts that lupdate cannot find by itself."""

from collections.abc import Iterator
from pathlib import Path

from qtretro.shell.help import pages
from qtretro_dev.generate import package_texts


def texts() -> Iterator[tuple[str, str, Path]]:
    """Each with its context and its file."""
    for name in pages.names():
        for passage in pages.passages(name):
            yield pages.context(name), passage, pages.PAGES / f"{name}.html"
    for context, named in package_texts.TEXTS.items():
        yield from ((context, text, package_texts.FILE) for text in named.values())
