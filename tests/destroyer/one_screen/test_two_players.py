"""Two games that differ only in what a viewer must not know have to look exactly alike."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QCursor
from PySide6.QtWidgets import QApplication, QWidget

from qtretro.destroyer import Fleet, entry
from qtretro.destroyer.model.match import PLAYERS, Players
from qtretro.destroyer.model.rules import Against, Rules, Side
from qtretro.destroyer.view.blue_box import RECT
from qtretro.destroyer.window import DestroyerWindow
from qtretro.shell.game.today import local_date
from qtretro.shell.keyboard.hot_letters import hot_letter
from qtretro.storage.store import Store
from tests.destroyer.captain import FLEET, Captain, until
from tests.destroyer.past import count, played
from tests.player import click, dialog, on_stage, press, push

# Neither has a ship in rows G and H left of column 8, and both have the carrier's stern on A1.
OTHER = Fleet.parse(
    "carrier A1 south, battleship J2 east, cruiser A10 west, submarine C5 south, destroyer E9 east"
)


@pytest.fixture
def film(show, speaker, tmp_path):
    """Play a few turns, with a restart at each step. Gives (who may be looking, screenshot)s."""

    def film(first, second, *options):
        path, frames = tmp_path / f"{len(list(tmp_path.glob('*.ini')))}.ini", []

        def start():
            return Captain(show(DestroyerWindow(Store(path), speaker, Random(1), pace_ms=0)))

        def picture(captain):
            captain.window.scene.point_at(None)
            captain.window.scene.settle()
            return captain.window.grab().toImage()

        def shoot(viewer):
            frames.append((viewer, picture(captain)))
            resumed = start()
            frames.append((None, picture(resumed)))
            resumed.window.hide()

        captain = start()
        captain.choose("Friends/Two at This Screen", *options, "Game/Set Up")
        for side, fleet in zip(Side, (first, second), strict=True):
            for berth in fleet.berths:
                captain.place(berth)
            shoot(side)
            press(captain.window, "F5")
            shoot(None)
            press(captain.window, "r")
            # The second player has an empty grid to look at, and the first a fleet.
            shoot(Side.PLAYER if side is Side.ENEMY else None)
        for cell in ("G1", "G1", "A1", "A1", "H2", "H2"):
            if options:
                cell = f"{'GH'[len(captain.battle.shots) // 6]}{len(captain.battle.shots) % 6 + 1}"
            side = captain.battle.turn
            captain.type(cell)
            shoot(side if captain.battle.turn is side else None)
            press(captain.window, "r")
            shoot(captain.battle.turn)
        assert len(captain.battle.shots) == 6
        return frames

    return film


@pytest.mark.slow
@pytest.mark.parametrize("salvo", [False, True])
def test_no_screen_shows_a_fleet_to_anyone_but_its_owner(film, salvo):
    options = ["Options/Game/Salvo"] if salvo else []
    usual = film(FLEET, FLEET, *options)
    for secret in Side:
        fleets = [OTHER if side is secret else FLEET for side in Side]
        for (viewer, one), (_, other) in zip(usual, film(*fleets, *options), strict=True):
            assert (one != other) == (viewer is secret)


def point_at(captain, cell):
    """With the system's own pointer, which is on the screen too."""
    window = captain.window
    place = on_stage(window, window.scene.left.grid.place_of(cell).center())
    QCursor.setPos(window.stage.mapToGlobal(place))
    QApplication.processEvents()


def place_by_keys(captain, berth):
    button = captain.window.placing.dialog.directions[berth.direction]
    press(captain.window, f"Alt+{hot_letter(button.text())}")
    captain.type(berth.stern)


def place_by_mouse(captain, berth):
    point_at(captain, berth.stern)
    captain.place(berth)


def look_by_keys(captain, cell):
    press(captain.window, "Tab", "Tab")
    press(captain.window, *["Down"] * cell.row, *["Right"] * cell.column)


def described(widget):
    return widget.objectName(), widget.accessibleName(), widget.accessibleDescription()


# How a player places a ship, and looks at one of their own in the battle.
BY_KEYS, BY_MOUSE = (place_by_keys, look_by_keys), (place_by_mouse, point_at)


@pytest.fixture
def witness(show, speaker, tmp_path):
    """Gives all that one player sees and hears of a game, in which the other has that fleet."""

    def witness(side, others_fleet, others_hands, keys):
        store = Store(tmp_path / f"{len(list(tmp_path.glob('*.ini')))}.ini")
        captain = Captain(window := show(DestroyerWindow(store, speaker, Random(1), pace_ms=0)))
        spoken, seen, (place, look) = [], [], others_hands
        window.stage.announced.connect(spoken.append)
        # Where it is parked, so that a player who never touches it leaves it there too.
        QCursor.setPos(window.stage.mapToGlobal(window.stage.place_of(RECT).center()))

        def watch(*keys):
            for key in keys:
                spoken.clear(), speaker.heard.clear()
                press(window, key)
                QApplication.processEvents()
                window.scene.settle()
                # The stand-ins follow the scene after a moment, which is not waited for.
                for timer in window.scene.findChildren(QTimer):
                    if timer.isActive() and timer is not window.scene.blue_box.turning:
                        timer.stop(), timer.timeout.emit()
                shown = [each for each in window.findChildren(QWidget) if each.isVisible()]
                seen.append(
                    {
                        "key": key,
                        "pixels": window.grab().toImage(),
                        "pointer": window.stage.mapFromGlobal(QCursor.pos()),
                        "spoken": list(spoken),
                        "tunes": list(speaker.heard),
                        "names": sorted(map(described, shown)),
                        "focus": described(window.focusWidget()),
                    }
                )

        press(window, "Ctrl+5", "F4", *keys)
        for placer in Side:
            if placer is side:
                # The first ship goes wherever the cursor appears, and the way that it points.
                watch("Return", "Return", "Down", "Tab")
                for berth in FLEET.berths:
                    captain.place(berth)
            else:
                for berth in others_fleet.berths:
                    place(captain, berth)
            watch("F5")
            if window.one_screen.dialog.isVisible():
                (watch if placer is not side else partial(press, window))("r")
        for _ in range(2):
            if captain.battle.turn is not side:
                if not window.state.is_open_sea:
                    look(captain, others_fleet.berths[-1].stern)
                press(window, "g", str(len(captain.battle.shots) + 1))
                watch("Return", "r")
            watch("Return", "Tab", "Tab", "h", str(len(captain.battle.shots) + 1), "Return")
            press(window, "r")
        assert len(captain.battle.shots) >= 3
        window.close()
        return seen

    return witness


@pytest.mark.parametrize("side", [Side.PLAYER, pytest.param(Side.ENEMY, marks=pytest.mark.slow)])
@pytest.mark.parametrize("keys", [[], ["Alt+P", "Alt+O", "Return"]], ids=["covered", "open sea"])
def test_nothing_that_a_player_meets_depends_on_the_others_fleet(witness, side, keys):
    usual = witness(side, FLEET, BY_KEYS, keys)
    for hands in BY_KEYS, BY_MOUSE:
        for one, other in zip(usual, witness(side, OTHER, hands, keys), strict=True):
            assert one == other


def test_the_last_tap_is_not_replayed_when_the_scene_moves_aside_for_set_up(captain):
    window = captain.window
    window.resize(440, 400)
    QCursor.setPos(-500, -500)
    press(window, "Ctrl+5", "F4")
    for berth in FLEET.berths:
        captain.place(berth)
    press(window, "F5", "r")
    assert window.placing.dialog.isVisible() and window.scene.left.grid.ghost is None


@pytest.mark.slow
def test_a_refusal_that_is_still_unspoken_is_not_read_to_the_next_player(captain, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr("qtretro.shell.announcer.BY_DESCRIPTION", True)
    window = captain.window
    press(window, "Ctrl+5", "F4")
    captain.type("j9")
    refusal = window.scene.blue_box.message.lines[0]
    press(window, "F6", "F5")
    until(lambda: "Hand the screen" in window.stage.accessibleDescription())
    assert refusal not in window.stage.accessibleDescription()


def test_a_whole_game_for_two_is_in_neither_the_statistics_nor_the_top_10(captain):
    window = captain.window
    press(window, "Ctrl+5", "F6", "F5", "r", "F6", "F5")
    for hit, miss in zip(captain.ships, captain.water, strict=False):
        for cell in (hit, miss):
            if not captain.battle.winner:
                push(window.one_screen.dialog.form.ready)
                click(window, window.scene.right.grid.place_of(cell).center())
    assert captain.score().form.verdict.text().startswith("Player 1 won in 17 shots")
    assert entry.summary(window.store) == "Not played yet"
    assert entry.report(window.store, local_date())["top10"] == []


def test_a_match_is_tallied_either_way_round_and_new_match_clears_only_that_pair(captain):
    window, rules = captain.window, Rules(against=Against.SAME_SCREEN)

    def standing(*names):
        window.store.save(PLAYERS, Players(names))
        press(window, "Esc", "Esc", "F4", "Alt+P")
        return dialog(window).form.standing.text()

    first_wins, second_wins = played(rules), played(rules, misses=99, won=False)
    count(window.session, played())
    count(window.session, replace(first_wins, names=("Ann", "Bo")))
    count(window.session, replace(second_wins, names=("Bo", "Ann")))
    count(window.session, replace(first_wins, names=("Bo", "Ann")))
    count(window.session, replace(second_wins, names=("Ann", "Cy")))
    press(window, "Ctrl+5")
    assert standing("Ann", "Bo") == standing("Bo", "Ann") == "Ann leads by 2 to 1."
    push(dialog(window).form.reset)
    press(window, "y")
    assert dialog(window).form.standing.text() == "Their match has not begun."
    assert standing("Ann", "Bo") == "Their match has not begun."
    assert standing("Cy", "Ann") == "Cy leads by 1 to 0."
    assert entry.summary(window.store) == "1 played, 1 won, best score 249"
    count(window.session, replace(second_wins, names=("Ann", "Bo")))
    assert standing("Ann", "Bo") == "Bo leads by 1 to 0."


def test_a_shot_too_many_does_not_lift_the_cover(captain):
    window = captain.window
    press(window, "Ctrl+5", "F6", "F5", "r", "F6", "F5", "r")
    captain.type("a1")
    press(window, "Return", "Space", "Esc", "F3", "F9")
    captain.click(Side.ENEMY, "B2")
    assert window.one_screen.dialog.isVisible() and len(captain.battle.shots) == 1
