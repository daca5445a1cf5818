from dataclasses import replace
from itertools import groupby
from random import Random

import pytest
from PySide6.QtCore import QAbstractAnimation, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest

from qtretro.core.move_list import MoveList
from qtretro.destroyer import Fleet, Ship, entry
from qtretro.destroyer.model.battle import Battle
from qtretro.destroyer.model.rules import Mode, Preset, Rules, Side
from qtretro.destroyer.view.blue_box import RECT
from qtretro.destroyer.view.messages import Message, report
from qtretro.shell.game.stage import WHOLE
from qtretro.shell.game.today import local_date
from qtretro.shell.style.pixels import inset
from tests.destroyer.captain import FLEET, NEVER, until
from tests.player import VGA, colours, dialog, press, push
from tests.slow import first_quick

SALVO, MY_SHOT, RANDOM = "Options/Game/Salvo", "Options/First Shot/My Shot", "Options/Hits/Random"
# Each option, with the score of a game without a miss.
OPTIONS = [
    ("Skill/Beginner", 249),
    ("Skill/Intermediate", 415),
    ("Skill/Expert", 830),
    ("Skill/Admiral", 830),
    (MY_SHOT, 249),
    (RANDOM, 373),
    (SALVO, 249),
]
RED = 0xFF0000


def ticked(window):
    return {each.text() for each in window.findChildren(QAction) if each.isChecked()}


def busy(window):
    timers = [each for each in window.findChildren(QTimer) if each.isActive()]
    moving = window.findChildren(QAbstractAnimation)
    return timers + [each for each in moving if each.state() == each.State.Running]


@pytest.mark.slow
@pytest.mark.parametrize(("option", "score"), OPTIONS)
def test_a_win_under_each_option(captain, speaker, option, score):
    captain.start(option)
    shown = captain.win()
    assert (shown.windowTitle(), shown.form.total.text()) == ("Victory", str(score))
    assert speaker.heard[-2:] == ["sunk", "victory"]
    assert captain.battle.shots[0].side is (Side.ENEMY if option == MY_SHOT else Side.PLAYER)
    assert captain.battle.shots[-1].side is Side.PLAYER
    assert entry.summary(captain.window.store) == f"1 played, 1 won, best score {score}"


@pytest.mark.parametrize("option", first_quick([option for option, _ in OPTIONS][::-1]))
def test_a_defeat_under_each_option(captain, speaker, option):
    captain.start(option)
    shown = captain.lose()
    assert (shown.windowTitle(), shown.form.total.text()) == ("Defeat", "0")
    assert speaker.heard[-2:] == ["sunk", "defeat"]
    assert entry.summary(captain.window.store) == "1 played, 0 won"


def test_the_best_possible_game_scores_1245(captain):
    captain.start("Skill/Expert", RANDOM)
    shown = captain.win()
    terms = [getattr(shown.form, name).text() for name in ("unshot", "skill", "hits", "total")]
    assert terms == ["83", "× 10", "× 1.5", "1245"]
    assert colours(shown.grab()) | colours(captain.window.grab()) <= VGA
    expert = entry.report(captain.window.store, local_date())["skills"]["expert"]
    assert [each["score"] for each in expert.pop("top10")] == [1245]
    assert expert == {"played": 1, "won": 1, "best_score": 1245, "shots": 17, "hits": 17}
    push(shown.form.again)
    press(captain.window, "Esc")
    assert captain.battle is None and "Choose Set Up" in captain.told


def test_with_sound_off_a_whole_game_is_silent(captain, speaker):
    captain.start("Options/Sound/Off")
    captain.win()
    assert speaker.heard == []


@pytest.mark.slow
def test_a_defeat_shows_the_ships_that_got_away_and_the_dialog_leaves_them_in_view(captain):
    captain.start("Skill/Expert")
    hidden = [captain.sees(captain.place_of(Side.ENEMY, cell)) for cell in captain.ships]
    shown = captain.lose()
    for cell, before in zip(captain.ships, hidden, strict=True):
        assert captain.sees(captain.place_of(Side.ENEMY, cell)) != before
    stage = captain.window.stage
    grid = stage.place_of(captain.window.scene.boards[Side.ENEMY].grid.rect)
    assert shown.geometry().right() < stage.mapToGlobal(grid.topLeft()).x()


def test_the_screen_is_the_same_whatever_fleet_is_hidden(board):
    game = board(seed=1).window.game
    pictures = []
    for seed in (1, 2):
        battle = Battle.start(Rules(), 1, FLEET, Fleet.random(Random(seed)))
        hiding = replace(game, fleet=FLEET, history=MoveList.replay(battle))
        pictures.append(board(seed=1, game=hiding).sees(WHOLE))
    assert pictures[0] == pictures[1]


def test_each_shot_is_answered_at_once_and_a_salvo_counts_down(board, speaker):
    captain = board(NEVER)
    captain.start(SALVO)
    assert captain.told.startswith("Your shot: 5 of 5 left")
    miss, stern, bow = captain.water[0], *captain.ships[-2:]
    captain.click(Side.ENEMY, miss)
    assert captain.told == f"Your shot: 4 of 5 left\nYou missed at {miss}."
    captain.click(Side.ENEMY, stern)
    assert captain.told.endswith(f". You hit my destroyer at {stern}.")
    captain.click(Side.ENEMY, bow)
    assert captain.told.endswith(f". You sank my destroyer at {stern}, {bow}!")
    assert speaker.heard[-3:] == ["miss", "hit", "sunk"]
    captain.fire(captain.water[1:3])
    assert captain.told.startswith("My shot: 4 of 4 left")


@pytest.mark.parametrize(
    ("rules", "name"),
    [(Rules(mode=Mode.FIRE_AGAIN), ""), (Rules().under(Preset.PENCIL_AND_PAPER), "W" * 20)],
)
def test_the_longest_reports_fit_the_blue_box(captain, rules, name):
    fleet = Fleet.random(Random(1), rules.variant)
    battle = Battle.start(rules, 1, fleet, fleet)
    for berth in fleet.berths:
        for cell in berth.cells:
            battle = battle.fire(cell)
    box, names = captain.window.scene.blue_box, dict.fromkeys(Side, name) if name else {}
    box.say(Message("Your shot:", (told := report(battle.shots, names),) * 2, stale=0, reports=2))
    shown = " ".join(row.text for row in box.rows())
    assert shown.endswith(told[-100:] if name else told)
    assert all(inset(RECT, 3).contains(place) for place, *_ in box.rows())


def test_turns_alternate_in_salvos(captain):
    captain.start(SALVO)
    captain.win()
    turns = [len(list(shots)) for _, shots in groupby(captain.battle.shots, lambda s: s.side)]
    # The player sinks the carrier, the battleship, and then the cruiser and the submarine.
    assert turns == [5, 4, 5, 3, 5, 1, 2]


@pytest.mark.parametrize(
    ("side", "reason"), [(Side.ENEMY, "A1 already"), (Side.PLAYER, "is yours")]
)
def test_a_refused_shot_costs_nothing(captain, speaker, side, reason):
    captain.start()
    captain.fire(["A1"])
    captain.wait_for_turn()
    before = captain.battle
    captain.click(side, "A1")
    assert captain.battle == before
    assert captain.told.startswith("Your shot:") and reason in captain.told
    assert speaker.heard[-1] == "refuse"


def test_a_click_out_of_turn_never_fires(captain):
    captain.start()
    captain.click(Side.ENEMY, "A1")
    assert captain.told.startswith("My shot:")
    captain.click(Side.ENEMY, "B2")
    until(lambda: not busy(captain.window))
    assert [shot.side for shot in captain.battle.shots] == [Side.PLAYER, Side.ENEMY]


def test_only_the_computers_latest_shot_is_marked(captain):
    captain.start()
    captain.fire(["A1", "A2", "A3"])
    captain.wait_for_turn()
    corners = [
        captain.sees(captain.place_of(Side.PLAYER, cell)).pixelColor(1, 1).name()
        for cell in captain.battle.chart(Side.ENEMY).shots
    ]
    assert [corner == "#ffff00" for corner in corners] == [False, False, True]


@pytest.mark.slow
@pytest.mark.parametrize("hits", ["Ordered", "Random"])
def test_the_hits_option_changes_only_the_fleet_panel(board, hits):
    marked = []
    for seed in range(4):
        captain = board(NEVER, seed=seed)
        captain.start(f"Options/Hits/{hits}")
        cell = captain.ships[1]
        captain.fire([cell])
        assert RED in colours(captain.sees(captain.place_of(Side.ENEMY, cell)))
        hull = captain.window.scene.boards[Side.ENEMY].panel.place_of(Ship.CARRIER)
        screen = captain.sees(WHOLE)
        gauge = [screen.pixel(hull.x() + 12 + 24 * n, hull.bottom() + 3) for n in range(5)]
        marked += [part for part in range(5) if gauge[part] & 0xFFFFFF == RED]
    assert len(marked) == 4
    assert (marked == [1] * 4) == (hits == "Ordered")


def test_defaults_and_choices_that_are_kept(board):
    first = board()
    assert ticked(first.window) == {"&Beginner", "&Your Shot", "&Ordered", "&Standard", "O&n"}
    first.choose("Skill/Expert", MY_SHOT, RANDOM, SALVO, "Options/Sound/Off")
    first.window.close()
    assert ticked(board().window) == {"&Expert", "&My Shot", "&Random", "Sal&vo", "O&ff"}


def test_only_sound_can_change_during_a_battle(captain):
    captain.start()
    captain.choose("Skill/Expert", MY_SHOT, RANDOM, SALVO, "Options/Sound/Off", "Game/Set Up")
    assert ticked(captain.window) == {"&Beginner", "&Your Shot", "&Ordered", "&Standard", "O&ff"}
    assert not captain.window.placing.dialog.isVisible()
    push(captain.win().form.ok)
    press(captain.window, "Esc")
    captain.choose("Skill/Expert", "Game/Set Up")
    assert "&Expert" in ticked(captain.window)
    assert captain.battle is None and captain.window.placing.dialog.isVisible()


def test_new_game_asks_first_and_counts_as_a_defeat(captain):
    window = captain.window
    captain.start()
    captain.choose("Game/New Game")
    push(dialog(window).form.no)
    assert captain.battle and entry.summary(window.store) == "Not played yet"
    captain.choose("Game/New Game")
    push(dialog(window).form.yes)
    push(captain.score().form.again)
    assert captain.battle is None
    captain.choose("Game/New Game")
    assert dialog(window) is None
    assert entry.summary(window.store) == "1 played, 0 won"


def test_the_computer_holds_its_fire_behind_a_dialog(captain):
    captain.start()
    captain.click(Side.ENEMY, "A1")
    captain.window.form.actionNewGame.trigger()
    QTest.qWait(30)
    assert len(captain.battle.shots) == 1
    push(dialog(captain.window).form.no)
    captain.wait_for_turn()
    assert len(captain.battle.shots) == 2


def test_about_and_rules(captain):
    captain.choose("Help/About Destroyer...")
    assert "Don Krafcheck" in dialog(captain.window).form.credit.text()
    press(captain.window, "Esc", "F1")
    assert "1245" in captain.window.help.form.page.toPlainText()
