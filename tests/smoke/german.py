"""That an installed copy speaks German."""

import json

from PIL import Image, ImageChops

from qtretro.core.languages import TRANSLATIONS, languages
from tests.smoke.network import run_code

SPEECH = """
import json
from pathlib import Path
from PySide6.QtCore import QLibraryInfo
from qtretro.core.languages import TRANSLATIONS, languages
from qtretro.shell.language import use_language

use_language("de")
qt = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
said = {
    "languages": languages(),
    "ctrl": app.translate("QShortcut", "Ctrl"),
    "title": app.translate("Manager", "Game Manager"),
    "qt": [file.name for file in qt.iterdir()],
    "ours": [file.name for file in TRANSLATIONS.iterdir()],
}
print(json.dumps(said))
"""


def german(context, english):
    from qtretro_dev.generate import catalogue

    messages = catalogue.read(TRANSLATIONS / "de.ts")
    return next(each.translations[0] for each in messages if each.key == (context, english, ""))


def check_german(run, folder, python=None):
    """`run` takes the program's arguments. `python` takes Python's, if that is another program."""
    said = json.loads(run_code(python or run, SPEECH))
    assert said["languages"] == languages()
    assert (said["ctrl"], said["title"]) == ("Strg", german("Manager", "Game Manager"))
    check_files(said["ours"], [] if python else said["qt"])

    def picture(language):
        file, settings = folder / f"{language}.png", folder / "languages.ini"
        run(
            "golf",
            "--deal",
            2,
            "--language",
            language,
            "--screenshot",
            file,
            "--settings",
            settings,
        )
        with Image.open(file) as image:
            return image.convert("RGB")

    english = picture("en")
    assert ImageChops.difference(english, picture("de")).getbbox()
    assert not ImageChops.difference(english, picture("en")).getbbox()


def check_files(ours, qts):
    """By their names: all of our compiled translations, and of Qt's no more than match them."""
    codes = languages()[1:]
    assert sorted(ours) == sorted(f"{code}.qm" for code in codes)
    assert set(qts) <= {f"qtbase_{each}.qm" for code in codes for each in (code, code[:2])}
