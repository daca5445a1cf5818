"""The import rules in pyproject.toml bite, and what they cannot say holds too."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from qtretro.catalog import GAMES
from tests.desk import ROOT, environment

PACKAGE = ROOT / "qtretro"
# Each contract, a module, and an import there that breaks it.
WRONG = {
    "A view knows no session and no store": ("golf/view/scene", "qtretro.storage.store"),
    "Golf's layers": ("golf/view/scene", "qtretro.golf.session"),
    "Destroyer's layers": ("destroyer/rules", "qtretro.destroyer.ai.aim"),
    "The suite's layers": ("golf/caddie", "qtretro.destroyer.grid"),
    "The shell's layers": ("shell/window", "qtretro.shell.help"),
    "No circle": ("storage/files", "qtretro.storage.store"),
    "The models import no Qt": ("golf/stats", "PySide6.QtCore"),
}


def test_each_import_rule_catches_what_it_forbids(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "qtretro", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for module, imported in WRONG.values():
        with (tmp_path / "qtretro" / f"{module}.py").open("a") as file:
            file.write(f"\ndef late():\n    import {imported}\n")
    linter = Path(sysconfig.get_path("scripts"), "lint-imports")
    env = environment(PYTHONPATH=str(tmp_path), COLUMNS="200", PYTHONUTF8="1")
    report = subprocess.run([linter], cwd=tmp_path, env=env, capture_output=True).stdout.decode()
    for contract, (module, imported) in WRONG.items():
        assert f"{contract} BROKEN" in report
        step = f"qtretro.{module.replace('/', '.')} -> {imported.removesuffix('.QtCore')}"
        assert step in report or contract == "No circle"


def test_only_storage_touches_qsettings_and_sqlite():
    texts = {file: file.read_text(encoding="utf-8") for file in PACKAGE.rglob("*.py")}
    users = [file for file, text in texts.items() if "QSettings(" in text or "sqlite3" in text]
    assert {file.parent.name for file in users} == {"storage"}


def test_the_command_line_and_the_public_interface_load_no_qt():
    modules = ", ".join(f"qtretro.{game.name}.entry" for game in GAMES)
    code = f"import sys, qtretro.__main__, {modules}; print('PySide6' in sys.modules)"
    result = subprocess.run([sys.executable, "-c", code], env=environment(), capture_output=True)
    assert result.stdout.strip() == b"False", result.stderr
