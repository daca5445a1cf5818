"""The Windows installer's languages, as lines of its script."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QLocale

from qtretro.core.languages import ENGLISH
from qtretro_dev.generate.package_texts import INSTALLER, TEXTS
from qtretro_dev.installers import translated
from qtretro_dev.installers.product import PROGRAMS

# Where NSIS's name for a language is not Qt's.
_NAMES = {
    "fa": "Farsi",
    "nb": "Norwegian",
    "nn": "NorwegianNynorsk",
    "pt_BR": "PortugueseBR",
    "zh": "SimpChinese",
    "zh_CN": "SimpChinese",
    "zh_TW": "TradChinese",
}


def lines() -> Iterator[str]:
    """English is first, which makes it the choice on a Windows in any other language."""
    texts = {name: translated.text(INSTALLER, name) for name in TEXTS[INSTALLER]}
    for program in PROGRAMS:
        titles = translated.title(program).items()
        texts[f"title_{program.icon}"] = {code: _file_name(title) for code, title in titles}
    codes: dict[str, str] = {}
    for code in ENGLISH, *translated.languages():
        name = _NAMES.get(code) or QLocale.languageToString(QLocale(code).language())
        codes.setdefault(name.replace(" ", ""), code)
    for name, code in codes.items():
        yield f'!if /FileExists "${{NSISDIR}}\\Contrib\\Language files\\{name}.nlf"'
        yield f'  !insertmacro MUI_LANGUAGE "{name}"'
        for key, versions in texts.items():
            text = _escaped(versions.get(code, versions[ENGLISH]))
            yield f'  LangString {key} ${{LANG_{name.upper()}}} "{text}"'
        yield "!endif"


def _file_name(title: str) -> str:
    return " ".join(re.sub(r'[\\/:*?"<>|]', " ", title).split())


def _escaped(text: str) -> str:
    return text.replace("$", "$$").replace('"', '$\\"').replace("\n", "$\\r$\\n")
