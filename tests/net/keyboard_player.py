"""A real copy of Destroyer, off screen, that plays a network battle by keys as fast as it can.

    python -m tests.net.keyboard_player SETTINGS NAME LANGUAGE PRESET SERVER HOW [WHERE]

HOW is host, join, code (host by code), list (join the first game found), resume, day (play the
battle of the day) or friends (finish each battle in Friends and Battles). With code, WHERE is a
number of shots after which it stops firing. It prints a line of JSON whenever its invitation, its
count of shots or its end is news.
"""

import json
import os
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from qtretro.app.application import make_application
from qtretro.app.desktop import Desktop
from qtretro.audio.speaker import Speaker
from qtretro.core.scores import PLAYER, Player
from qtretro.destroyer import Skill, aim
from qtretro.destroyer.model.options import OPTIONS
from qtretro.destroyer.model.rules import Preset, Side
from qtretro.destroyer.network.options import NETWORK
from qtretro.destroyer.play.state import Phase
from qtretro.storage.store import Store
from tests.gallery.pseudo import speak
from tests.player import press

CHAT = "meetatdawn"


class KeyboardPlayer:
    def __init__(self, window, how, where):
        self.window, self.how, self.where = window, how, where
        self.rng, self.told = Random(1), {}
        self.keys = {"code": ["Ctrl+G"], "list": ["Ctrl+J"], "day": ["Ctrl+B"]}.get(how, [])
        self.has_chatted = how in ("resume", "friends")
        self.most_shots = int(where) if how == "code" and where else 1000
        self.left = window.game.id if how in ("code", "list", "day") else ""
        """The battle that was in hand at the start, if it is not the one to play."""

    def tell(self, **news):
        if not news.items() <= self.told.items():
            self.told |= news
            print(json.dumps(news), flush=True)

    def step(self):
        window, game, link = self.window, self.window.game, self.window.network.connection.link
        if link and link.invitation:
            self.tell(invitation=link.invitation)
        is_ours = (game.remote or game.day) and game.id != self.left
        shots = len(game.battle.shots) if game.battle else 0
        if is_ours:
            self.tell(shots=shots)
            if game.is_over:
                self.tell(over=True, check=game.remote.check.value if game.remote else "day")
        if window.open_dialogs:
            self.answer(window.open_dialogs[-1])
        elif self.keys:
            press(window, self.keys.pop())
        elif self.how == "friends" and not (link and game.is_unsettled):
            self.tell(battles=len(window.session.with_friends()))
            if self.told["battles"]:
                press(window, "Ctrl+U")
        elif is_ours and window.state.is_in(Phase.WAITING):
            press(window, "F8")
        elif game.battle and window.state.is_connected and not self.has_chatted:
            self.has_chatted = True
            press(window, "t", *CHAT, "Return", "Esc")
        elif is_ours and window.state.is_in(Phase.FIRING) and shots < self.most_shots:
            chart, called = game.battle.chart(Side.PLAYER), game.battle.called
            press(window, *str(aim(chart, Skill.EXPERT, self.rng, called=called)).lower(), "Return")

    def answer(self, dialog):
        match dialog.objectName():
            case "Host":
                QTest.keySequence(dialog, QKeySequence.mnemonic(dialog.form.code.text()))
                if dialog.form.code.isChecked():
                    press(self.window, "Return")
            case "Join" if dialog.form.games.count():
                QTest.keySequence(dialog, QKeySequence.mnemonic(dialog.form.gamesLabel.text()))
                press(self.window, "Down", "Return")
            case "Message" if not dialog.form.yes.isVisible():
                self.tell(notice=dialog.form.text.text())
                press(self.window, "Return")
            case "Message" if self.how not in ("resume", "host", "join"):
                # The battle in hand is not carried on.
                press(self.window, "Esc")
            case "Friends":
                press(self.window, "Return" if dialog.form.carryOn.isEnabled() else "Down")
            case "Knock" | "Message" | "Score":
                press(self.window, "Return")


def main(settings, name, language, preset, server, how, where=None):
    def fail(*error):
        sys.__excepthook__(*error)
        os._exit(1)

    sys.excepthook = fail
    app = make_application(1, offscreen=True)
    speak(language)
    store = Store(Path(settings))
    store.update(NETWORK, lambda old: replace(old, server=server))
    store.update(OPTIONS, lambda old: replace(old, rules=old.rules.under(Preset[preset])))
    store.save(PLAYER, Player(name))
    flags = {"host": int(where)} if how == "host" else {"join": where} if how == "join" else {}
    desktop = Desktop(store, Speaker(muted=True))
    window = desktop.open("destroyer", **flags)
    # At a whole scale, which is the quickest to paint.
    window.resize(window.sizeHint())
    player = KeyboardPlayer(window, how, where)
    timer = QTimer(singleShot=True, interval=15)
    timer.timeout.connect(lambda: (player.step(), timer.start()))
    timer.start()
    app.exec()


if __name__ == "__main__":
    main(*sys.argv[1:])
