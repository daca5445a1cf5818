"""Check that `pyside6-lupdate` finds every text given to `tr`, and that each is given whole."""

import ast
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from qtretro_dev import ROOT
from qtretro_dev.generate.catalogue import read
from qtretro_dev.generate.forms import run_tool

Found = set[tuple[str, str, bool]]
"""Each text, its note, and whether it has plural forms."""


def _calls(
    node: ast.AST, parents: tuple[ast.AST, ...] = ()
) -> Iterator[tuple[ast.Call, tuple[ast.AST, ...]]]:
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "tr":
        yield node, parents
    for child in ast.iter_child_nodes(node):
        yield from _calls(child, (*parents, node))


def _fault(call: ast.Call, parents: tuple[ast.AST, ...], found: Found) -> str | None:
    written = [each.value for each in call.args[:2] if isinstance(each, ast.Constant)]
    if len(written) < len(call.args[:2]) or not written:
        return "the text and its note must be written out at the call"
    text, note, counted = str(written[0]), "".join(map(str, written[1:])), len(call.args) > 2
    if not any(isinstance(each, ast.FunctionDef | ast.Lambda) for each in parents):
        return "it is translated on import, before the language is known"
    if isinstance(parents[-1], ast.BinOp | ast.FormattedValue | ast.AugAssign):
        return "it is glued to something else"
    if text.count("|") != counted:
        return "a text with a count has a singular and a plural, and no other has a |"
    names = {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    given = {keyword.arg for keyword in call.keywords} | ({"n"} if counted else set())
    if not all(map(str.isidentifier, names)) or (None not in given and names - given):
        return "each placeholder needs a name, and a value"
    if (text, note, counted) not in found:
        return "lupdate misses it, or mistakes it for a plural"
    return None


def problems(files: list[Path]) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        ts = Path(folder, "en.ts")
        run_tool("pyside6-lupdate", "-silent", *map(str, files), "-ts", str(ts))
        found = {(each.text, each.note, each.has_count) for each in read(ts) if not each.context}
    return [
        f"{file}:{call.lineno}: {fault}"
        for file in files
        for call, parents in _calls(ast.parse(file.read_text(encoding="utf-8")))
        if (fault := _fault(call, parents, found))
    ]


if __name__ == "__main__":
    sys.exit("\n".join(problems(sorted((ROOT / "qtretro").rglob("*.py")))) or None)
