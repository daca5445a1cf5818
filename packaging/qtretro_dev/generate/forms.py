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


def top_class(source: Path) -> str:
    try:
        widget = ElementTree.parse(source).find("widget")
    except (OSError, ElementTree.ParseError) as error:
        raise FormError(str(error)) from None
    if widget is None or "class" not in widget.attrib:
        raise FormError("it holds no widget")
    return widget.attrib["class"]


def annotate(code: str, widget: str) -> str:
    """Give uic's output what `mypy --strict` asks for."""
    signature = r"def (setupUi|retranslateUi)\(self, (\w+)\):"
    code = re.sub(signature, rf"def \1(self, \2: {widget}) -> None:", code)
    return ITEM_LOOKUP.sub(r"\g<0>\n\1assert \2 is not None", code)


def compile_form(source: Path) -> str:
    """The text of the module for one Designer file."""
    try:
        widget = top_class(source)
        code = run_tool("pyside6-uic", str(source))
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


def update(root: Path, names: list[str], check: bool) -> list[str]:
    """Bring the forms into line with ui/, or only compare. Returns what is left wrong."""
    ui, forms = root / "ui", root / "qtretro" / "forms"
    sources = [ui / f"{Path(name).stem}.ui" for name in names] or sorted(ui.glob("*.ui"))
    with ThreadPoolExecutor(4) as pool:
        jobs = {f"{source.stem}.py": pool.submit(compile_form, source) for source in sources}

    problems = []
    wanted = {"__init__.py": PACKAGE_TEXT}
    for name, job in jobs.items():
        try:
            wanted[name] = job.result()
        except FormError as error:
            problems.append(str(error))

    for name, code in wanted.items():
        module = forms / name
        if module.exists() and module.read_text(encoding="utf-8") == code:
            continue
        if check:
            problems.append(f"qtretro/forms/{name} is stale; run: python packaging/dev.py generate")
        else:
            forms.mkdir(parents=True, exist_ok=True)
            module.write_text(code, encoding="utf-8", newline="\n")

    if not names:
        for module in sorted(forms.glob("*.py")):
            if module.name in wanted or module.name in jobs:
                continue
            if check:
                problems.append(f"qtretro/forms/{module.name} has no ui/{module.stem}.ui")
            else:
                module.unlink()
    return problems


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="ui/NAME.ui; all by default")
    parser.add_argument("--check", action="store_true", help="write nothing; fail on a stale form")
    options = parser.parse_args()
    sys.exit("\n".join(update(ROOT, options.names, options.check)) or None)


if __name__ == "__main__":
    main()
