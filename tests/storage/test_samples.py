"""What each release stored still opens whole. Add samples for a new version; never edit these."""

import shutil
from contextlib import nullcontext
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QSettings
from qtretro.destroyer.history import BY_SHOTS
from qtretro.storage.archive import Archive, SortedRows

from qtretro.app import transfer
from qtretro.core.preferences import PREFERENCES
from qtretro.destroyer import Cell, Skill, Variant
from qtretro.destroyer.game import LAST_FLEET
from qtretro.destroyer.habits import HABITS
from qtretro.destroyer.rules import Against, Hits, Mode, Rules, Side
from qtretro.destroyer.window import DestroyerWindow
from qtretro.golf.game import STUDIED
from qtretro.golf.window import GolfWindow
from qtretro.storage.store import Store
from tests.desk import history, records
from tests.golf.lines import WIN_ON_2
from tests.storage.disks import (
    SAMPLES,
    classic,
    copy_sample,
    destroyer,
    golf,
    posix_only,
    read_only,
)


def test_version_1_of_the_settings(show, speaker, settings_file):
    shutil.copy(SAMPLES / "settings-1.ini", settings_file)
    store = Store(settings_file)
    cards = show(GolfWindow(store, speaker))
    assert (cards.session.game.setup.deal, cards.session.game.history.played) == (17283890, ("d",))
    assert cards.session.round.holes[1].deal == 506815736 and cards.session.options.four_colours
    assert store.find(cards.placement).width == 648 and store.load(STUDIED).deals == (17283890,)
    battle = show(DestroyerWindow(store, speaker, Random())).game.battle
    assert (battle.rules.skill, len(battle.shots)) == (Skill.ADMIRAL, 6)
    assert store.load(LAST_FLEET).text.startswith("carrier E9 west")
    assert store.load(HABITS).fleets[0].startswith("carrier B2 east")
    assert store.load(PREFERENCES).volume == 60

    stored = records(settings_file)
    tally = stored["golf"]["classic"]
    assert (tally["played"], tally["won"], tally["best_rounds"][0]["name"]) == (27, 3, "李明")
    assert [each["name"] for each in tally["top10"]] == ["Ann", "Zoë Dvořák", "Wilhelmina Moss"]
    assert stored["destroyer"]["top10"][0]["score"] == 730
    assert store.take_notices() == [] and "game=" not in settings_file.read_text()


@posix_only
@pytest.mark.parametrize("writable", [True, False])
@pytest.mark.parametrize(
    ("samples", "moves", "finished"),
    [
        ({"": "settings-1.ini"}, "d", 0),
        ({"": "settings-1.ini", ".journal": "journal-1.json"}, "dd", 0),
        ({"": "games-1.ini", ".sqlite": "games-1.sqlite"}, "3d2", 3),
    ],
)
def test_each_sample_opens_with_its_games(qapp, folder, samples, moves, finished, writable):
    file = folder / "settings.ini"
    for ending, sample in samples.items():
        copy_sample(sample, Path(f"{file}{ending}"))
    before = {each: each.read_bytes() for each in folder.iterdir()}
    for _ in range(2):
        with nullcontext() if writable else read_only(folder):
            store = Store(file)
            assert "".join(golf(store).game.history.played) == moves
            assert len(destroyer(store).game.battle.shots) == 6
            assert len(store.games.finished()) == finished and classic(store)["played"] >= 27
            store.close()
        assert not any("read " in notice for notice in store.take_notices())
    assert writable or before == {each: each.read_bytes() for each in folder.iterdir()}


def test_version_1_of_an_export_holds_what_the_settings_did(qapp):
    store = Store(SAMPLES / "settings-1.ini", read_only=True)
    carried, games = transfer.read(SAMPLES / "records-1.json")
    assert len(carried) >= 13 and games == []
    assert all(store.load(each) == each.read(text) for each, text in carried.items())


def test_version_2_of_an_export_holds_finished_games(store, settings_file, tmp_path):
    transfer.take_in(store, transfer.read(SAMPLES / "records-2.json"))
    other = copy_sample("games-1.ini", tmp_path / "other.ini")
    copy_sample("games-1.sqlite", Path(f"{other}.sqlite"))
    assert (records(settings_file), history(settings_file)) == (records(other), history(other))
    assert [(line["game"], line["won"]) for line in history(settings_file)] == [
        *(("golf", True), ("golf", False), ("destroyer", True))
    ]
    assert history(settings_file)[0]["moves"] == WIN_ON_2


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


def opened(name, file):
    copy_sample(f"{name}.ini", file)
    copy_sample(f"{name}.sqlite", Path(f"{file}.sqlite"))
    return destroyer(Store(file))


def test_version_1_of_destroyer_with_two_players_in_mid_salvo(qapp, settings_file):
    session = opened("destroyer-1", settings_file)
    rules = Rules(hits=Hits.RANDOM, mode=Mode.SALVO, against=Against.SAME_SCREEN)
    battle = session.game.battle
    assert battle.rules == session.options.rules == rules and not session.options.sound
    assert (len(battle.shots), battle.turn, battle.shots_left) == (7, Side.ENEMY, 3)
    assert session.games_remembered == 2
    session.move_to(session.game.fire(Cell.parse("J10")))
    assert destroyer(Store(settings_file)).game == session.game

    beginner = records(settings_file)["destroyer"]["skills"]["beginner"]
    assert (beginner["played"], beginner["won"], beginner["best_score"]) == (3, 2, 249)
    listed = [(each["name"], each["score"], each["helped"]) for each in beginner["top10"]]
    assert listed == [("Una", 180, False), ("Hal", 249, True)]
    by_shots = SortedRows(Archive(session.store.games), BY_SHOTS, descending=False)
    assert [by_shots.at(n).score for n in range(len(by_shots))] == [249, 180, 0]
    assert session.store.take_notices() == []


def test_version_2_of_destroyer_with_other_rules(qapp, settings_file):
    session = opened("destroyer-2", settings_file)
    game, board = session.game, Variant("ten", touching=False, named_hits=False)
    rules = Rules(Skill.EXPERT, mode=Mode.BLIND_SALVO, against=Against.SAME_SCREEN, variant=board)
    assert game.battle.rules == session.options.rules == rules and session.options.open_sea
    assert game.names == ("Ann", "Bo") and game.pencil == {Side.PLAYER: {Cell.parse("J10")}}
    assert (len(game.battle.shots), len(game.battle.called)) == (19, 4)

    stored = records(settings_file)["destroyer"]
    other = stored["variants"]["ten-apart-hidden"]
    assert (other["played"], other["won"], other["fewest_shots"]) == (2, 1, 31)
    assert [(each["name"], each["shots"]) for each in other["top10"]] == [("Zoë", 31)]
    assert [line["score"] for line in history(settings_file)] == [600, 31, 0]
    assert session.store.take_notices() == []
