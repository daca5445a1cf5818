"""Dates and numbers follow the system's locale, where that is of the language in use."""

import os
import subprocess
import sys
from datetime import date

import pytest
from PySide6.QtCore import QLocale

from qtretro.core.messages import use_translator
from qtretro.shell.figures import figure, long_date, short_date

DAY = date(1992, 1, 6)


@pytest.mark.parametrize(
    ("language", "system", "expected"),
    [
        ("en", "C", ("06/01/1992", "6 January 1992", "2.5")),
        ("en", "en_GB", ("06/01/1992", "6 January 1992", "2.5")),
        ("en", "en_US", ("01/06/1992", "January 6, 1992", "2.5")),
        ("en", "de_AT", ("06/01/1992", "6 January 1992", "2.5")),
        ("de", "de_AT", ("06.01.1992", "6. Jänner 1992", "2,5")),
        ("de", "en_US", ("06.01.1992", "6. Januar 1992", "2,5")),
        ("es", "C", ("06/01/1992", "6 de enero de 1992", "2,5")),
        ("es", "es_MX", ("06/01/1992", "6 de enero de 1992", "2.5")),
        ("fr", "fr_CA", ("1992-01-06", "6 janvier 1992", "2,5")),
        ("ru", "C", ("06.01.1992", "6 января 1992", "2,5")),
    ],
)
def test_dates_and_numbers(monkeypatch, language, system, expected):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    use_translator(lambda context, text, note, count: language if text == "en" else text)
    try:
        assert (short_date(DAY), long_date(DAY), figure(2.5, 1)) == expected
    finally:
        use_translator()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes its locale from variables")
@pytest.mark.parametrize(
    ("times", "expected"), [("en_US", "January 6, 1992"), ("de_DE", "6 January 1992")]
)
def test_the_real_system_locale_never_brings_in_another_languages_months(times, expected):
    env = os.environ | {"LC_ALL": "", "LANG": "en_US.UTF-8", "LC_TIME": f"{times}.UTF-8"}
    code = "from qtretro.shell.figures import *; print(long_date(date(1992, 1, 6)))"
    assert (
        subprocess.check_output([sys.executable, "-c", code], env=env, text=True) == expected + "\n"
    )
