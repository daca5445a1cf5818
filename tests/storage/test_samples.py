"""What each release stored still opens whole. Add samples for a new version; never edit these."""

import shutil
from random import Random

from PySide6.QtCore import QSettings

from qtretro.app import transfer
from qtretro.core.preferences import PREFERENCES
from qtretro.destroyer import Skill
from qtretro.destroyer.game import LAST_FLEET
from qtretro.destroyer.habits import HABITS
from qtretro.destroyer.window import DestroyerWindow
from qtretro.golf.game import GAME, STUDIED
from qtretro.golf.window import GolfWindow
from qtretro.storage.store import Store
from tests.desk import ROOT, records

SAMPLES = ROOT / "tests" / "samples"


def test_version_1_of_the_settings(show, speaker, settings_file):
    shutil.copy(SAMPLES / "settings-1.ini", settings_file)
    store = Store(settings_file)
    golf = show(GolfWindow(store, speaker))
    assert (golf.session.game.setup.deal, golf.session.game.history.played) == (17283890, ("d",))
    assert golf.session.round.holes[1].deal == 506815736 and golf.session.options.four_colours
    assert store.find(golf.placement).width == 648 and store.load(STUDIED).deals == (17283890,)
    battle = show(DestroyerWindow(store, speaker, Random())).game.battle
    assert (battle.rules.skill, len(battle.shots)) == (Skill.ADMIRAL, 6)
    assert store.load(LAST_FLEET).text.startswith("carrier E9 west")
    assert store.load(HABITS).fleets[0].startswith("carrier B2 east")
    assert store.load(PREFERENCES).volume == 60

    stored = records(settings_file)
    classic = stored["golf"]["classic"]
    assert (classic["played"], classic["won"], classic["best_rounds"][0]["name"]) == (27, 3, "李明")
    assert [each["name"] for each in classic["top10"]] == ["Ann", "Zoë Dvořák", "Wilhelmina Moss"]
    assert stored["destroyer"]["top10"][0]["score"] == 730
    assert store.take_notices() == []


def test_version_1_of_a_journal_adds_its_move_to_the_settings(qapp, settings_file):
    shutil.copy(SAMPLES / "settings-1.ini", settings_file)
    shutil.copy(SAMPLES / "journal-1.json", f"{settings_file}.journal")
    assert Store(settings_file).find(GAME).moves == "dd"


def test_version_1_of_an_export_holds_what_the_settings_did(qapp):
    store = Store(SAMPLES / "settings-1.ini", read_only=True)
    carried = transfer.read(SAMPLES / "records-1.json")
    assert len(carried) >= 13 and all(store.load(each) == value for each, value in carried.items())


def test_what_a_later_release_stored_survives_a_run_of_this_one(show, speaker, settings_file):
    later = {
        "golf/game": '{"version":7,"cards":[1,2]}',
        "golf/classic/statistics": '{"version":2}',
        "chess/top10": '{"version":1,"names":"a,b"}',
    }
    settings = QSettings(str(settings_file), QSettings.Format.IniFormat)
    for key, text in later.items():
        settings.setValue(key, text)
    settings.sync()
    session = show(GolfWindow(Store(settings_file), speaker, 1)).session
    while not session.game.table.is_over:
        session.play(session.game.table.moves()[-1])
    settings.sync()
    assert {key: settings.value(key) for key in later} == later
    assert session.tally(session.rules).played == 1
