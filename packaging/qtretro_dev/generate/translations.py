"""Bring the .ts files in resources/translations up to the source, and compile them."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from PySide6.QtCore import QTranslator

from qtretro.core.languages import TRANSLATIONS
from qtretro.shell.help import pages
from qtretro_dev import ROOT
from qtretro_dev.generate import package_texts
from qtretro_dev.generate.catalogue import Message, read
from qtretro_dev.generate.forms import run_tool
from qtretro_dev.generate.proofreading import faults

TEMPLATE = "template"
_REMEDY = "run: python packaging/dev.py generate"


def _outside_texts() -> Iterator[tuple[str, str, Path]]:
    """The context, the text and the file of each text that lupdate cannot find by itself."""
    for name in pages.names():
        for passage in pages.passages(name):
            yield pages.context(name), passage, pages.PAGES / f"{name}.html"
    for context, named in package_texts.TEXTS.items():
        yield from ((context, text, package_texts.FILE) for text in named.values())


def _write_outside_texts(file: Path) -> None:
    """Write the outside texts as a .ts file, which lupdate takes for one more source."""
    root = ElementTree.Element("TS", version="2.1")
    for context, text, place in _outside_texts():
        group = ElementTree.SubElement(root, "context")
        ElementTree.SubElement(group, "name").text = context
        message = ElementTree.SubElement(group, "message")
        ElementTree.SubElement(message, "location", filename=str(place), line="1")
        ElementTree.SubElement(message, "source").text = text
    ElementTree.ElementTree(root).write(file, encoding="utf-8")


def update(files: list[Path]) -> None:
    with TemporaryDirectory() as folder:
        _write_outside_texts(outside := Path(folder, "outside.ts"))
        code = [each for each in (ROOT / "qtretro").rglob("*.py") if each.parent.name != "forms"]
        sources = [*sorted((ROOT / "ui").glob("*.ui")), *sorted(code), outside]
        options = "-silent", "-no-obsolete", "-locations", "absolute", "-source-language", "en"
        run_tool("pyside6-lupdate", *options, *map(str, sources), "-ts", *map(str, files))
    for file in files:
        # With line numbers, every edit of the source would change every translation.
        text = re.sub(r'(<location [^>]*) line="\d+"', r"\1", file.read_text(encoding="utf-8"))
        text = re.sub(r"^( *<location .*\n)\1+", r"\1", text, flags=re.MULTILINE)
        file.write_text(text, encoding="utf-8", newline="\n")


def problems(file: Path, wanted: list[Message]) -> Iterator[str]:
    messages = read(file)
    if behind := {each.key for each in wanted} ^ {each.key for each in messages}:
        yield f"it is behind the source, as in {min(behind)[1]!r}; {_REMEDY}"
    if file.stem != TEMPLATE:
        yield from faults(messages)
        if not _is_compiled(file.with_suffix(".qm"), messages):
            yield f"its .qm file is stale; {_REMEDY}"


def _is_compiled(file: Path, messages: list[Message]) -> bool:
    """Whether the .qm file says what the messages do. Its bytes may vary with the version of Qt."""
    translator = QTranslator()

    def agrees(message: Message) -> bool:
        counts = range(112) if message.has_count else [-1]
        return {translator.translate(*message.key, n) for n in counts} == set(message.translations)

    return translator.load(str(file)) and all(agrees(each) for each in messages if each.is_finished)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="CODE", help="every language by default")
    parser.add_argument("--check", action="store_true", help="write nothing; fail on any fault")
    parser.add_argument("--folder", type=Path, default=TRANSLATIONS, help="where the files are")
    options = parser.parse_args()
    names = options.names or sorted({TEMPLATE, *(f.stem for f in options.folder.glob("*.ts"))})
    files = [options.folder / f"{name}.ts" for name in names]
    if options.check:
        with TemporaryDirectory() as folder:
            update([fresh := Path(folder, f"{TEMPLATE}.ts")])
            wanted = read(fresh)
        found = [f"{file.name}: {each}" for file in files for each in problems(file, wanted)]
        sys.exit("\n".join(found) or None)
    update(files)
    for file in files:
        if file.stem != TEMPLATE:
            run_tool("pyside6-lrelease", "-silent", "-nounfinished", str(file))


if __name__ == "__main__":
    main()
