"""Remake the README's pictures from the real windows."""

from collections.abc import Iterator

from PIL import Image
from PySide6.QtWidgets import QApplication, QWidget

from qtretro.app.application import make_application
from qtretro.app.game_manager import GameManager
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.view.scene import Spot
from qtretro.shell.game.stage import Animation
from tests.gallery.golf_states import golf
from tests.gallery.tour import ROOT, destroyer, exchange, played_store, present, settle, targets
from tests.golf.lines import WIN_ON_2

PICTURES = ROOT / "docs" / "pictures"
_FRAME_MS = 40


def _photograph(window: QWidget) -> Image.Image:
    window.activateWindow()
    QApplication.processEvents()
    return _grab(window)


def _grab(window: QWidget) -> Image.Image:
    return Image.fromqpixmap(window.grab()).convert("RGB").quantize(16)


def _film(window: QWidget, rest_ms: int) -> Iterator[tuple[Image.Image, int]]:
    """Step the animations by our own clock, so that every run gives the same frames."""
    while moving := [
        each for each in window.findChildren(Animation) if each.state() == Animation.State.Running
    ]:
        for animation in moving:
            animation.setCurrentTime(animation.currentTime() + _FRAME_MS)
        yield _grab(window), _FRAME_MS
    yield _grab(window), rest_ms


def main() -> None:
    app = make_application(2, offscreen=True)
    frames: list[tuple[Image.Image, int]] = []
    with played_store() as store:
        table = golf(store, 2)
        present(table)
        for number, move in enumerate(WIN_ON_2[:14]):
            table.moves.play(move)
            frames += _film(table, 280) if number > 4 else []
            settle(table)
        for move in WIN_ON_2[14:28]:
            table.moves.play(move)
        settle(table)
        _photograph(table).save(PICTURES / "golf.png", optimize=True)

        sea = destroyer(store)
        sea.form.actionStart.trigger()
        shots = targets(sea)
        exchange(sea, shots[:10])
        for cell in shots[10:14]:
            sea.scene.pressed.emit(Spot(Side.ENEMY, cell))
            frames += _film(sea, 600)
            while sea.game.turn is Side.ENEMY:
                sea.firing.carry_on()
                frames += _film(sea, 400)
        exchange(sea, shots[14:17])
        _photograph(sea).save(PICTURES / "destroyer.png", optimize=True)
        exchange(sea, shots[17:])

        manager = GameManager(store)
        present(manager)
        _photograph(manager).save(PICTURES / "manager.png", optimize=True)
    first, *rest = (image for image, _ in frames)
    times = [ms for _, ms in frames]
    first.save(PICTURES / "play.gif", save_all=True, append_images=rest, duration=times, loop=0)
    app.shutdown()


if __name__ == "__main__":
    main()
