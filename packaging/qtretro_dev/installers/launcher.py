"""Compiling the launcher. Zig's C compiler builds it for any platform, on any platform."""

import shutil
import sys
from pathlib import Path

from qtretro_dev.installers import supplies
from qtretro_dev.installers.product import BUILD, TEMPLATES, run
from qtretro_dev.installers.targets import PYTHON, Target


def zig_cc(target: Target, output: Path, *arguments: object) -> None:
    # Built apart, as the linker leaves other files beside its output.
    scratch = supplies.fresh(BUILD / "compiling")
    compiler = sys.executable, "-m", "ziglang", "cc", "-target", target.zig
    run(*compiler, "-Os", "-s", "-Wall", "-Werror", *arguments, "-o", output.name, cwd=scratch)
    output.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(scratch / output.name, output)


def compile_launcher(target: Target, output: Path, *linking: object) -> None:
    python = supplies.python(target.conda)
    headers = python / "include" / ("" if target.system == "windows" else f"python{PYTHON}")
    zig_cc(target, output, "-isystem", headers, TEMPLATES / "launcher.c", *linking)
