"""Choosing a language, and what must not depend on it."""

import json
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage, QKeySequence

from qtretro.core.languages import TRANSLATIONS, first_offered, languages
from qtretro.core.messages import tr, use_translator
from qtretro.core.preferences import PREFERENCES
from qtretro.golf.window import GolfWindow
from qtretro.shell.language import own_name, use_language
from qtretro.storage.store import Store
from tests.desk import ROOT, Desk, environment, history, qtretro, records, saved_game
from tests.golf.lines import LOSS_ON_1
from tests.player import press

GOLF = {"en": "Golf Solitaire", "de": "Golf-Patience", "ru": "Пасьянс «Гольф»"}


@pytest.fixture
def speak(qapp):
    yield use_language
    use_language("en")


def test_five_are_offered_under_their_own_names(qapp):
    names = {code: own_name(code) for code in languages()}
    assert names == {
        "en": "English",
        "de": "Deutsch",
        "es": "Español",
        "fr": "Français",
        "ru": "Русский",
    }
    assert first_offered(["it-IT", "de-AT", "en"]) == "de"


@pytest.mark.parametrize("language", ["de", "es", "fr", "ru"])
def test_no_sentence_is_left_in_english(language):
    pairs = [
        (message.findtext("source"), "".join(message.find("translation").itertext()))
        for message in ElementTree.parse(TRANSLATIONS / f"{language}.ts").iter("message")
    ]
    only_english = r"\b(the|and|your?|is|of|with|to|not)\b"
    left = [e for e, text in pairs if re.search(only_english, re.sub(r"<.*?>|{.*?}", "", text))]
    assert left == [] and len(pairs) > 2000


def test_russian_plurals(speak):
    speak("ru")
    counts = [tr("Draw pile, {n} card|Draw pile, {n} cards", "", n) for n in (1, 2, 5, 11, 21)]
    assert [each.partition(", ")[2] for each in counts] == [
        "1 карта",
        "2 карты",
        "5 карт",
        "11 карт",
        "21 карта",
    ]


def test_keys_have_their_german_names(speak):
    speak("de")
    assert QKeySequence("Ctrl+Q").toString(QKeySequence.SequenceFormat.NativeText) == "Strg+Q"


def test_a_sentence_chooses_among_the_forms_of_a_word():
    words = {"cruiser": "Kreuzer|deinen Kreuzer", "I sank your {ship}!": "Ich traf {ship:2}!"}
    use_translator(lambda context, text, note, count: words[text])
    try:
        ship = tr("cruiser")
        sunk = tr("I sank your {ship}!", ship=ship)
    finally:
        use_translator()
    assert (ship, sunk) == ("Kreuzer", "Ich traf deinen Kreuzer!")
    assert sunk.english == sunk.again() == "I sank your cruiser!"


@pytest.mark.slow
def test_the_flag_comes_before_the_setting_and_that_before_the_system(tmp_path, settings_file):
    def picture(*flags, system):
        words = "--screenshot", tmp_path / "out.png", "--settings", settings_file, *flags
        assert qtretro(*words, LANGUAGE=system).returncode == 0
        return QImage(str(tmp_path / "out.png"))

    english, german = picture(system="it_IT"), picture(system="de_AT")
    assert english != german == picture("--language", "de", system="fr")
    (store := Store(settings_file)).save(PREFERENCES, PREFERENCES.kind(language="de"))
    store.close()
    assert picture(system="fr") == german and picture("--language", "en", system="fr") == english


def test_an_unknown_language_is_refused_with_the_choices():
    result = qtretro("golf", "--language", "tlh")
    assert result.returncode == 2 and "en, de, es, fr, ru, not 'tlh'" in result.stderr


@pytest.mark.slow
def test_control_panel_changes_it_at_once_with_the_game_as_it_was(tmp_path):
    with Desk(tmp_path) as desk:
        golf = desk.start(GOLF["en"], "golf", "--deal", 2)
        desk.press("3", "d", "alt+o", "c")
        desk.wait_for("Control Panel")
        # From the system's to English, which changes nothing, and on to German.
        desk.press("alt+l", "Down", "Down")
        desk.wait_for("Systemsteuerung")
        desk.press("End")
        desk.wait_for("Панель управления")
        desk.press("Escape")
        desk.wait_for(GOLF["ru"])
        desk.press("2", "2")
        desk.quit(golf)
        assert saved_game(desk.settings, "golf").moves == "3d22"
        desk.quit(desk.start(GOLF["ru"], "golf"))


def test_damage_that_is_found_on_opening_is_told_in_the_language(speak, settings_file):
    settings_file.write_text('[desktop]\npreferences="{"\n')
    (store := Store(settings_file)).load(PREFERENCES)
    speak("ru")
    [notice] = store.take_notices()
    store.close()
    assert "Could" not in notice and "cut off" not in notice and "JSON" in notice


@pytest.mark.slow
def test_what_is_stored_printed_and_copied_is_the_same_in_each(
    speak, show, speaker, tmp_path, qapp
):
    seen = []
    for language in ("en", "ru"):
        speak(language)
        store = Store(file := tmp_path / f"{language}.ini")
        window = show(GolfWindow(store, speaker, 1))
        press(window, "Ctrl+C", *("Space" if move == "d" else move for move in LOSS_ON_1))
        window.close()
        store.close()
        [game] = history(file)
        solved = qtretro("solve", "--deal", 2, "--language", language).stdout
        unsure = {"id": 0, "pro": 0}
        seen.append([qapp.clipboard().text(), game | unsure, records(file), solved])
    assert seen[0] == seen[1] and json.dumps(seen, ensure_ascii=False).isascii()


def test_the_check_names_each_fault_of_a_translation(tmp_path):
    for name in ("de.ts", "de.qm"):
        shutil.copy(TRANSLATIONS / name, tmp_path)
    text = (tmp_path / "de.ts").read_text(encoding="utf-8")
    for old, new in (
        ("<source>Fairway<", "<source>Green<"),
        ("<translation>{percent}", "<translation>{prozent}"),
        ("<translation>&amp;Z<", "<translation>&amp;N<"),
        ("<translation>&amp;Spiel<", "<translation>Spiel<"),
        ("<translation>Deutsch<", '<translation type="unfinished">Deutsch<'),
        ("<numerusform>Talon, {n} Karten</numerusform>", ""),
    ):
        assert old in text
        text = text.replace(old, new)
    (tmp_path / "de.ts").write_text(text, encoding="utf-8")
    command = [sys.executable, "-m", "qtretro_dev.generate.translations", "--check", "de"]
    done = subprocess.run(
        [*command, "--folder", tmp_path],
        cwd=ROOT / "packaging",
        env=environment(),
        capture_output=True,
        text=True,
    )
    faults = "behind the source", "placeholders differ", "have the key N", "hot letter is missing"
    faults += "should have the hot letter N", "not translated", "plural form", ".qm file is stale"
    assert done.returncode == 1 and [each for each in faults if each not in done.stderr] == []
