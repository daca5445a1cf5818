"""Friends and Battles, empty and full, the chat, and a draw, for the gallery."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtWidgets import QPushButton, QWidget

from qtretro.destroyer.model.friends import FRIENDS, Friends
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.window import DestroyerWindow
from qtretro.storage.chat import ChatLine, ChatLog
from tests.destroyer.friends.battles import BO, CY, OTHER_BO, StandIn, battle


def states(window: DestroyerWindow) -> Iterator[tuple[str, QWidget]]:
    session, store = window.session, window.store
    for game in session.with_friends():
        session.save_other(replace(game, abandoned=True))
    store.save(FRIENDS, Friends())
    window.form.actionFriends.trigger()
    yield "no friends yet", (dialog := window.open_dialogs[-1])
    dialog.reject()

    window.friends.ways = [StandIn(session, [], by_mail=each) for each in (False, True)]
    others = {f"{number:012}": f"Ann {number}" for number in range(5)}
    names = {BO: "Zoë Dvořák", CY: "Wilhelmina Moss", OTHER_BO: "Zoë Dvořák"}
    store.save(FRIENDS, Friends(names | others))
    session.save_other(battle("won", BO, ending="won"))
    session.save_other(battle("live", BO))
    session.save_other(battle("mail", OTHER_BO, move=Side.ENEMY))
    log = ChatLog(store.database, BO)
    log.add(ChatLine("1", "1992-04-05", "Ann" * 30))
    log.add(ChatLine("2", "1992-04-06", "Ann?", is_ours=True, is_waiting=True))
    window.form.actionFriends.trigger()
    yield "Friends and Battles", (dialog := window.open_dialogs[-1])
    for name in "abandon", "forget":
        dialog.findChildren(QPushButton, name)[0].click()
        yield f"Friends and Battles: {name}", (question := window.open_dialogs[-1])
        question.reject()
    dialog.reject()

    session.begin(battle("chat", BO, "Zoë Dvořák"))
    window.form.actionChat.trigger()
    yield "chat, with the friend away", window.chat.panel
    window.chat.close()
    session.begin(battle("draw", BO, "Zoë Dvořák", ending="draw"))
    yield "a draw", window
    window.records.show_score()
    yield "a draw: Score", (dialog := window.open_dialogs[-1])
    dialog.reject()
    for game in session.with_friends():
        session.save_other(replace(game, abandoned=True))
    session.drop()
