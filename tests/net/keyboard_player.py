"""A real copy of Destroyer, off screen, that plays a network battle by keys as fast as it can.

    python -m tests.net.keyboard_player SETTINGS NAME LANGUAGE PRESET SERVER HOW [WHERE]

HOW is host, join, code (host by code), list (join the first game found) or resume. It prints a
line of JSON whenever its invitation, its count of shots or its end is news.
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
        self.has_asked = how in ("host", "join", "resume")
        self.has_chatted = how == "resume"

    def tell(self, **news):
        if not news.items() <= self.told.items():
            self.told |= news
            print(json.dumps(news), flush=True)

    def step(self):
        window, game, link = self.window, self.window.game, self.window.network.connection.link
        if link and link.invitation:
            self.tell(invitation=link.invitation)
        if game.remote:
            self.tell(shots=len(game.battle.shots) if game.battle else 0)
            if game.is_over:
                self.tell(over=True, check=game.remote.check.value)
        if window.open_dialogs:
            self.answer(window.open_dialogs[-1])
        elif not self.has_asked:
            self.has_asked = True
            press(window, "Ctrl+G" if self.how == "code" else "Ctrl+J")
        elif game.remote and window.state.is_in(Phase.WAITING):
            press(window, "F8")
        elif game.battle and window.state.is_connected and not self.has_chatted:
            self.has_chatted = True
            press(window, "t", *CHAT, "Return")
        elif game.remote and window.state.is_in(Phase.FIRING):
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
