import json
import re
import sqlite3
from contextlib import closing
from datetime import date
from random import Random

import pytest

from qtretro.destroyer import Ship, entry
from qtretro.destroyer.ai.computer import next_shot
from qtretro.destroyer.model.board.ships import Berth
from qtretro.destroyer.model.game import GAME
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.network import protocol
from qtretro.destroyer.session import DestroyerSession
from qtretro.shell.game.stage import WHOLE
from qtretro.shell.game.today import local_date
from qtretro.storage.store import Store
from tests.destroyer.captain import FLEET, NEVER
from tests.ledger import endings
from tests.player import press

SALVO = "Options/Game/Salvo"


@pytest.mark.slow
def test_a_set_up_resumes(board):
    first = board()
    first.choose("Game/Set Up")
    first.place(Berth.parse("carrier J5 west"))
    second = board()
    assert second.window.game == first.window.game
    second.choose("Game/Set Up")
    assert second.ticked_ship is Ship.BATTLESHIP


def test_a_battle_resumes_in_mid_salvo_and_looks_the_same(board):
    first = board()
    first.start(SALVO, "Options/Hits/Random")
    first.fire(first.ships[::2][:7])
    second = board()
    assert second.battle == first.battle
    assert second.told.startswith("Your shot: 3 of 5 left")
    first.window.scene.point_at(None)
    assert second.sees(WHOLE) == first.sees(WHOLE)


@pytest.mark.slow
@pytest.mark.parametrize("skill", ["Expert", "Admiral"])
def test_killed_after_any_move_the_game_comes_back_whole(board, settings_file, skill):
    captain = board(NEVER)

    def check():
        assert DestroyerSession(Store(settings_file), Random(), date.today, protocol).game == (
            captain.window.game
        )

    captain.choose(f"Skill/{skill}", SALVO, "Options/Hits/Random", "Game/Set Up")
    for berth in FLEET.berths:
        captain.place(berth)
        check()
    captain.choose("Game/Start")
    for cell in captain.ships[:-1]:
        while captain.window.game.turn is Side.ENEMY:
            captain.window.firing.carry_on()
            check()
        captain.click(Side.ENEMY, cell)
        check()


def test_quitting_does_not_change_the_computers_next_shot(board):
    first = board(NEVER)
    first.start()
    first.fire(["A1"])
    due = next_shot(first.battle)
    first.window.close()
    second = board()
    second.wait_for_turn()
    assert [str(shot.cell) for shot in second.battle.shots] == ["A1", str(due)]


def test_a_finished_game_is_not_resumed(board):
    first = board()
    first.start()
    first.win()
    first.window.close()
    assert board().battle is None


@pytest.mark.slow
def test_a_second_copy_cannot_take_a_shot_back_or_count_the_game_again(board):
    first = board()
    first.start()
    second = board()
    first.win()
    first.window.store.refresh()
    second.click(Side.ENEMY, second.water[0])
    assert second.battle == first.battle
    assert entry.summary(second.window.store) == "1 played, 1 won, best score 249"
    second.window.session.begin(first.window.game)
    assert len(endings(second.window.store)) == 1


@pytest.mark.slow
def test_a_seeded_game_repeats_and_leaves_the_store_alone(board, settings_file):
    saved = board(NEVER)
    saved.start()
    saved.fire(["A1"])

    def stored():
        with closing(sqlite3.connect(f"{settings_file}.sqlite")) as database:
            # The summaries are only a cache.
            lines = [line for line in database.iterdump() if '"summaries"' not in line]
        return settings_file.read_text(), lines

    before = stored()
    battles = []
    for seed in (7, 7, 8):
        seeded = board(seed=seed)
        seeded.start()
        score = seeded.win()
        assert "not ranked" in score.form.record.text()
        score.accept()
        battles.append(seeded.battle.shots)
    assert battles[0] == battles[1] != battles[2]
    assert stored() == before


def test_a_seeded_game_leaves_nothing_but_the_place_of_its_window(board, settings_file):
    seeded = board(seed=7)
    press(seeded.window, "F8")
    seeded.win().accept()
    press(seeded.window, "F2", "F8", "F2", "y")
    assert seeded.window.game.given_up
    seeded.window.close()
    seeded.window.store.close()
    assert list(settings_file.parent.iterdir()) == [settings_file]
    assert re.findall(r"(?m)^\[.*", settings_file.read_text()) == ["[windows]"]


def test_a_window_reopens_as_it_was(board):
    first = board(seed=3)
    first.choose("Game/Set Up")
    first.place(FLEET.berths[0])
    second = board(**first.window.reopening())
    assert second.window.placing.dialog.isVisible()
    first.window.scene.point_at(None)
    assert second.sees(WHOLE) == first.sees(WHOLE)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"moves": ["A1", "A1", "A1"]}, "A1 has been fired at already"),
        ({"moves": ["Z9"]}, "'Z9' is not a cell"),
        ({"cursor": 3}, "no move 3"),
        ({"setup": {"seed": 1, "player": "carrier A9 east"}}, "stick out"),
        ({"setup": {"seed": 1, "player": ""}, "moves": ["A1"]}, "shots but no battle"),
        ({"setup": {"seed": 1, "player": str(FLEET), "rules": {}}}, "has no carrier"),
    ],
)
def test_a_bad_record_never_becomes_a_position(change, reason):
    setup = {"seed": 1, "player": str(FLEET), "enemy": str(FLEET), "rules": {}}
    good = {"version": 1, "id": "x", "setup": setup, "moves": [], "cursor": 0}
    assert GAME.read(json.dumps(good)).id == "x"
    with pytest.raises(ValueError, match=reason):
        GAME.read(json.dumps(good | change))


def test_records_are_zeros_before_any_game(store):
    zeros = {"played": 0, "won": 0, "best_score": 0, "shots": 0, "hits": 0, "top10": []}
    report = entry.report(store, local_date())
    skills = "beginner", "intermediate", "expert", "admiral"
    assert (report["skills"], report["top10"]) == (dict.fromkeys(skills, zeros), [])
    assert [each["played"] for each in report["variants"].values()] == [0] * 12
