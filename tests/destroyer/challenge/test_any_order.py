"""Three players who send, paste, fire, resign and abandon in any order."""

import os
from random import Random

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPushButton

from qtretro.core.record import parse
from qtretro.destroyer.model.game import GAME
from qtretro.destroyer.model.results import DESTROYER
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.view.scene import Spot
from qtretro.shell.game.identity import own_id

COMMANDS = "Send QuickStart RandomFleet NewGame Resign Review Friends SetUp"


def answer_dialogs(window, rng):
    while shown := window.open_dialogs:
        buttons = [it for it in shown[-1].findChildren(QPushButton) if it.isVisible()]
        buttons = [it for it in buttons if it.isEnabled()]
        buttons = [
            it for it in buttons if it.objectName() not in ("invite", "join", "live", "help")
        ]
        rng.choice(buttons + [it for it in buttons if it.isDefault()] * 2).click()


def fire(player, rng):
    window = player.window
    for _ in range(rng.choice([2, 60, 60])):
        if window.game.turn is Side.PLAYER and not window.state.replay:
            free = player.battle.chart(Side.PLAYER).unshot
            cells = (player.water[:1] if rng.random() < 0.5 else []) + player.ships
            window.scene.pressed.emit(Spot(Side.ENEMY, next(it for it in cells if it.bit & free)))
        else:
            window.firing.carry_on()


@pytest.mark.slow
def test_whatever_is_done_both_sides_of_a_battle_agree(person):
    rng, clipboard = Random(os.environ.get("MONKEY_SEED", "1")), QGuiApplication.clipboard()
    players, sent = [person(name) for name in ("Ann", "Bob", "Cat")], []
    for player in players:
        sent.append(player.send_fleet())
    read = set()
    for _ in range(150):
        player = rng.choice(players)
        window, form = player.window, player.window.form
        unread = [each for each in sent if (player, each) not in read]
        clipboard.setText(unread[-1] if unread and rng.random() < 0.8 else rng.choice(sent))
        read.add((player, clipboard.text()))
        for step in "Paste", "Start", "fire", "Send":
            step = step if rng.random() < 0.8 else rng.choice(COMMANDS.split())
            if step == "Start" and player.game.mail and not player.battle:
                step = "QuickStart"
            fire(player, rng) if step == "fire" else getattr(form, f"action{step}").trigger()
            answer_dialogs(window, rng)
            assert len(player.told.splitlines()) > 1
        if clipboard.text() not in sent:
            sent.append(clipboard.text())
    assert max(map(len, sent)) < 1000

    accounts = {}
    for player in players:
        for result in player.store.ledger.latest(DESTROYER.name, 1000):
            game = GAME.convert(parse(result.saved))
            if game.mail and not result.undecided:
                pair = frozenset((own_id(player.store), game.friend))
                accounts.setdefault((game.mail.challenge, pair), []).append(
                    (result.won, game.moves)
                )
    both = [each for each in accounts.values() if len(each) > 1]
    assert both
    for (won, moves), (they_won, their_moves) in both:
        assert won != they_won and moves == their_moves
