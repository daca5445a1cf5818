"""A battle by mail and a score to beat in each state, for the gallery. The players are its own."""

from collections.abc import Callable, Iterator
from datetime import date
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from qtretro.audio.speaker import Speaker
from qtretro.core.scores import PLAYER, Player
from qtretro.destroyer import Skill, aim
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.view.scene import Spot
from qtretro.destroyer.window import DestroyerWindow
from qtretro.shell.window import Window
from qtretro.storage.store import Store

Exhibits = Iterator[tuple[str, QWidget]]


def _player(folder: str, name: str) -> DestroyerWindow:
    store = Store(Path(folder, f"{len(name)}.ini"))
    store.save(PLAYER, Player(name))
    return DestroyerWindow(
        store, Speaker(muted=True), Random(name), pace_ms=10**6, today=lambda: date(1992, 4, 6)
    )


def _fire(window: DestroyerWindow, shots: int = 200) -> None:
    rng = Random(window.game.seed)
    while shots and (battle := window.game.battle) and (turn := window.game.turn):
        if turn is Side.PLAYER:
            cell = aim(battle.chart(turn), Skill.EXPERT, rng)
            window.scene.pressed.emit(Spot(Side.ENEMY, cell))
            shots -= 1
        else:
            window.firing.carry_on()
    if window.game.is_over:
        window.firing.carry_on()


def _dialog(name: str, window: DestroyerWindow) -> Exhibits:
    """The one in front, whose default button is then pushed."""
    QApplication.processEvents()
    yield f"mail, {name}", (dialog := window.open_dialogs[-1])
    next(each for each in dialog.findChildren(QPushButton) if each.isDefault()).click()


def _paste(name: str, window: DestroyerWindow) -> Exhibits:
    window.form.actionPaste.trigger()
    yield from _dialog(name, window)


def _battle(one: DestroyerWindow, other: DestroyerWindow) -> Exhibits:
    one.form.actionRandomFleet.trigger()
    yield "mail, a fleet to send", one
    one.form.actionSend.trigger()
    yield from _dialog("on trust", one)
    yield "mail, a fleet is sent", one
    yield from _paste("the first message", other)
    other.form.actionRandomFleet.trigger()
    yield "mail, the hunter sets up", other
    other.form.actionStart.trigger()
    _fire(other, 12)
    yield "mail, the hunt", other
    _fire(other)
    yield "mail, the hunt is over", other
    other.form.actionSend.trigger()
    yield from _paste("the second message", one)
    _fire(one)
    yield "mail, the battle is over", one
    yield from _dialog("the score", one)
    for _ in "rematch", "start":
        one.form.actionQuickStart.trigger()
    yield from _paste("the last message", other)
    other.form.actionReview.trigger()
    other.firing.carry_on()
    yield from _dialog("the hunter's score", other)
    yield "mail, the next fleet waits", other


def _scores(one: DestroyerWindow, other: DestroyerWindow) -> Exhibits:
    for name, begin in (
        ("a fleet", one.form.actionQuickStart),
        ("a day", one.form.actionBattleOfTheDay),
    ):
        one.form.actionNewGame.trigger()
        begin.trigger()
        _fire(one)
        while one.open_dialogs:
            one.open_dialogs[-1].reject()
        one.form.actionSend.trigger()
        yield from _paste(f"{name} to beat", other)
        _fire(other, 12)
        yield f"mail, {name} is hunted", other
        _fire(other)
        yield from _dialog(f"the end of {name}", other)
        yield f"mail, {name} is sunk", other
        other.form.actionReview.trigger()
        other.open_dialogs[-1].findChildren(QPushButton)[2].click()
        other.background.finish()
        yield f"mail, the friend's review of {name}", other


def states(present: Callable[[Window], None]) -> Exhibits:
    with TemporaryDirectory() as folder:
        windows = _player(folder, "Wilhelmina Moss"), _player(folder, "Zoë Dvořák")
        for window in windows:
            present(window)
        yield from _battle(*windows)
        yield from _scores(*windows)
        for window in windows:
            window.close()
            window.store.close()
