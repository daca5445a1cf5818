"""Imports point one way."""

import ast
import subprocess
import sys

import pytest

from qtretro.catalog import GAMES
from tests.desk import ROOT, environment

PACKAGE = ROOT / "qtretro"
NAMES = [game.name for game in GAMES]
ALLOWED = {"core": {"core"}, "forms": set(), "shell": {"core", "forms", "shell"}} | {
    name: {"core", "forms", "shell", name} for name in NAMES
}


def imports(file):
    """Every module that a file names, also inside functions."""
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{file} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("part", ALLOWED)
def test_each_part_imports_only_what_lies_below_it(part):
    files = list((PACKAGE / part).rglob("*.py"))
    assert files
    for file in files:
        ours = {name.split(".")[1] for name in imports(file) if name.startswith("qtretro.")}
        assert ours <= ALLOWED[part] | {"__version__"}, file


@pytest.mark.parametrize("game", NAMES)
def test_only_the_entry_imports_a_games_window(game):
    for file in set((PACKAGE / game).glob("*.py")) - {PACKAGE / game / "entry.py"}:
        assert not any(name.startswith(f"qtretro.{game}.window") for name in imports(file)), file


def test_only_the_store_touches_qsettings():
    users = [file for file in PACKAGE.rglob("*.py") if "PySide6.QtCore.QSettings" in imports(file)]
    assert users == [PACKAGE / "storage" / "store.py"]


def test_core_rules_and_the_public_interface_import_no_qt():
    modules = [f"qtretro.core.{file.stem}" for file in (PACKAGE / "core").glob("[a-z]*.py")]
    modules += [f"qtretro.{name}.{part}" for name in NAMES for part in ("rules", "stats", "entry")]
    code = f"import sys, qtretro.__main__, {', '.join(modules)}; print('PySide6' in sys.modules)"
    result = subprocess.run([sys.executable, "-c", code], env=environment(), capture_output=True)
    assert result.stdout.strip() == b"False", result.stderr
