"""Compile the Designer files in ui/ to typed, formatted modules in qtretro/forms/."""

import argparse
import re
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

from qtretro_dev import ROOT

PACKAGE_TEXT = '"""Compiled from ui/ by `dev.py generate`. Do not edit."""\n'

# Qt's stubs say that these getters may return None; uic only asks for items it has just made.
ITEM_LOOKUP = re.compile(r"^( +)(___\w+) = .+$", re.MULTILINE)


class FormError(Exception):
    """A Designer file could not be compiled."""


def run_tool(name: str, *arguments: str, text: str = "") -> str:
    """Run a program of this Python's environment, which need not be on the PATH."""
    program = Path(sysconfig.get_path("scripts")) / name
    try:
        done = subprocess.run(
            [program, *arguments], input=text, capture_output=True, encoding="utf-8", cwd=ROOT
        )
    except FileNotFoundError:
        raise FormError(f"{name} is missing; run: python packaging/dev.py generate") from None
    if done.returncode:
        raise FormError(f"{name} failed: {done.stderr.strip()}")
    return done.stdout


def annotate(code: str, widget: str) -> str:
    """Give uic's output what `mypy --strict` asks for."""
    signature = r"def (setupUi|retranslateUi)\(self, (\w+)\):"
    code = re.sub(signature, rf"def \1(self, \2: {widget}) -> None:", code)
    return ITEM_LOOKUP.sub(r"\g<0>\n\1assert \2 is not None", code)


def compile_form(source: Path) -> str:
    """The text of the module for one Designer file."""
    try:
        code = run_tool("pyside6-uic", str(source))
        widget = ElementTree.parse(source).findall("widget")[0].attrib["class"]
        # The header names uic's version, which alone must not make a form stale.
        code = re.sub(r"^ *#.*\n", "", code, flags=re.MULTILINE)
        # Through our own call, which notes the English hot letters.
        code = code.replace("QCoreApplication.translate(", "translate(")
        code = "from qtretro.core.messages import translate\n" + annotate(code, widget)
        code = f'"""Compiled from ui/{source.name}. Do not edit."""\n{code}'
        where = ("--quiet", "--stdin-filename", f"qtretro/forms/{source.stem}.py")
        code = run_tool("ruff", "check", "--fix", "--unsafe-fixes", *where, text=code)
        return run_tool("ruff", "format", *where, text=code)
    except FormError as error:
        raise FormError(f"ui/{source.name}: {error}") from None


def update(root: Path, check: bool) -> list[str]:
    """Bring the forms into line with ui/, or only compare. Returns what is left wrong."""
    sources, forms = sorted(root.glob("ui/*.ui")), root / "qtretro" / "forms"
    with ThreadPoolExecutor(4) as pool:
        jobs = {f"{source.stem}.py": pool.submit(compile_form, source) for source in sources}

    problems = []
    for name in sorted({"__init__.py", *jobs, *(module.name for module in forms.glob("*.py"))}):
        module = forms / name
        if name not in jobs and name != "__init__.py":
            if check:
                problems.append(f"qtretro/forms/{name} has no ui/{module.stem}.ui")
            else:
                module.unlink()
            continue
        try:
            code = jobs[name].result() if name in jobs else PACKAGE_TEXT
        except FormError as error:
            problems.append(str(error))
            continue
        if module.exists() and module.read_text(encoding="utf-8") == code:
            continue
        if check:
            problems.append(f"qtretro/forms/{name} is stale; run: python packaging/dev.py generate")
        else:
            forms.mkdir(parents=True, exist_ok=True)
            module.write_text(code, encoding="utf-8", newline="\n")
    return problems


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail on a stale form")
    sys.exit("\n".join(update(ROOT, parser.parse_args().check)) or None)
