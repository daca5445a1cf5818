"""Locales that are built for a test, and installed nowhere."""

import shutil
import subprocess
from pathlib import Path

import pytest


def in_locale(name, folder):
    """The environment that puts a program into a locale such as tr_TR.UTF-8."""
    source, encoding = name.split(".")
    if not (shutil.which("localedef") and Path("/usr/share/i18n/locales", source).exists()):
        pytest.skip("needs localedef and the sources of the locales")
    subprocess.run(["localedef", "-i", source, "-f", encoding, folder / name], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": name}
