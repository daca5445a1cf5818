"""Two games that differ only in what a viewer must not know have to look exactly alike."""

from random import Random

import pytest

from qtretro.destroyer import Fleet, entry
from qtretro.destroyer.rules import Side
from qtretro.destroyer.window import DestroyerWindow
from qtretro.storage.store import Store
from tests.destroyer.captain import FLEET, Captain
from tests.player import click, press, push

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
        captain.choose("Skill/Two Players", *options, "Game/Set Up")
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


def test_a_whole_game_for_two_goes_into_no_record(captain):
    window = captain.window
    press(window, "Ctrl+5", "F6", "F5", "r", "F6", "F5")
    for hit, miss in zip(captain.ships, captain.water, strict=False):
        for cell in (hit, miss):
            if not captain.battle.winner:
                push(window.hand_over.dialog.form.ready)
                click(window, window.scene.right.grid.place_of(cell).center())
    assert captain.score().form.verdict.text().startswith("Player 1 won in 17 shots")
    assert entry.summary(window.store) == "Not played yet"
    assert entry.report(window.store)["top10"] == []


def test_a_shot_too_many_does_not_lift_the_cover(captain):
    window = captain.window
    press(window, "Ctrl+5", "F6", "F5", "r", "F6", "F5", "r")
    captain.type("a1")
    press(window, "Return", "Space", "Esc", "F3", "F9")
    captain.click(Side.ENEMY, "B2")
    assert window.hand_over.dialog.isVisible() and len(captain.battle.shots) == 1
