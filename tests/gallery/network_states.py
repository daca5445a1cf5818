"""Hosting, joining and a battle in each state, for the gallery. The links reach nothing."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtWidgets import QApplication, QWidget

from qtretro.core.messages import tr
from qtretro.core.record import plain
from qtretro.destroyer.model.rules import Mode, Preset, Rules
from qtretro.destroyer.network.address import Destination, Way
from qtretro.destroyer.network.dialogs.host import HostDialog
from qtretro.destroyer.network.dialogs.join import JoinDialog
from qtretro.destroyer.network.dialogs.knock import KnockDialog
from qtretro.destroyer.network.meeting_messages import MeetingPlan
from qtretro.destroyer.network.options import NetworkOptions
from qtretro.destroyer.network.protocol import Terms
from qtretro.destroyer.window import DestroyerWindow
from qtretro.net import tcp
from qtretro.net.by_code.mailbox_trouble import notice
from qtretro.net.direct.signs import sign_for
from qtretro.net.discovery import Found
from qtretro.net.link import Absence, Knock, Link, Message
from qtretro.net.ticket import Ticket
from qtretro.shell.dialogs import Dialog
from tests.destroyer.rival import Rival

_NAME = "Wilhelmina Moss"
_ADDRESSES = "192.168.100.200:20000, 10.0.0.7:20000, [fd12:3456:789a:1:abcd:ef01:2345:6789]:20000"
_RULES = replace(Rules().under(Preset.PENCIL_AND_PAPER), mode=Mode.BLIND_SALVO)


class _Unreachable(Link):
    def send(self, message: Message) -> None:
        pass

    def close(self) -> None:
        pass


# Real ones are English in any language. These go through `tr` so as not to look untranslated.
def _code() -> str:
    return tr("127-squirrel-umbrella")


def _words() -> str:
    return tr("sandwich pyramid")


def meetings(window: DestroyerWindow) -> Iterator[tuple[str, QWidget]]:
    for name, dialog in _dialogs(window):
        dialog.pop_up()
        QApplication.processEvents()
        yield name, dialog
        dialog.reject()
    for name, plan, invitation, words in _waits():
        link = _Unreachable(window)
        link.is_host, link.invitation, link.words = not plan.place, invitation, words
        window.network.meeting.begin(link, _NAME, plan)
        QApplication.processEvents()
        yield name, window
        if name == "calling":
            link.notice.emit(tcp.offline())
            QApplication.processEvents()
            yield "calling in vain", window
        elif name == "waiting with a code":
            window.network.meeting.waiting.dialog.form.copy.click()
            yield "an invitation is copied", window
        if plan.way is Way.CODE and (invitation or plan.place):
            for absence in [Absence.NO_ANSWER] if plan.place else [Absence.OFFLINE, Absence.SERVER]:
                link._miss(absence)
                yield f"a code is held up, {absence.name.lower()}", window
        window.network.connection.hang_up()
    window.network.meeting.tell_notice(notice("ws://192.168.1.30", tr("sandwich pyramid") * 40))
    yield "a word from the server", (box := window.open_dialogs[-1])
    box.reject()


def _dialogs(window: QWidget) -> Iterator[tuple[str, Dialog]]:
    for way in Way:
        options = NetworkOptions(way=way, port=20000)
        yield f"host, {way.value}", HostDialog(window, _NAME, options, _RULES)
    yield "host, with no name", HostDialog(window, "Player", NetworkOptions(port=19920), _RULES)
    friend = Ticket("00" * 32, is_host=False)
    games = [Found(_NAME, f"192.168.1.{each}", False) for each in range(2, 9)]
    games.insert(1, Found("Zoë Dvořák", "kbattleship://192.168.1.30:54321", True))
    games.insert(2, Found("", "192.168.1.31:19920", False, sign=sign_for([friend])))
    for name in "join, a full list", "join, by an invitation":
        dialog = JoinDialog(window, _NAME, "", {friend: _NAME})
        dialog.search.stop()
        if "list" in name:
            dialog.list_games(games)
            dialog.form.games.setCurrentRow(0)
        else:
            dialog.fill(Destination(Way.CODE, _code(), server="ws://192.168.1.30:4000/v1"))
        yield name, dialog
    yield "a friend's knock", KnockDialog(window, Knock(_NAME, "192.168.100.200", "", True))
    yield "the knock", KnockDialog(window, Knock(_NAME, "192.168.100.200", _words()))
    yield "KNavalBattle's knock", KnockDialog(window, Knock(_NAME, "192.168.100.200", ""))


def _waits() -> Iterator[tuple[str, MeetingPlan, str, str]]:
    by_code = MeetingPlan(Way.CODE, rules=_RULES)
    calling = MeetingPlan(Way.DIRECT, "192.168.100.200:20000")
    theirs = MeetingPlan(Way.KNAVALBATTLE, rules=Rules().under(Preset.FOUR_SHIPS))
    yield "waiting for a guest", MeetingPlan(Way.DIRECT, rules=_RULES), _ADDRESSES, ""
    yield "getting a code", by_code, "", ""
    yield "waiting with a code", by_code, _code(), ""
    yield "waiting for KNavalBattle", theirs, "192.168.1.30", ""
    yield "calling", calling, "", ""
    yield "waiting to be admitted", calling, "", _words()
    yield "joining by code", by_code._replace(place=_code(), rules=None), "", ""
    yield "calling KNavalBattle", calling._replace(way=Way.KNAVALBATTLE), "", ""


def battles(window: DestroyerWindow) -> Iterator[tuple[str, QWidget]]:
    terms = plain(Terms.of(Rules().under(Preset.PENCIL_AND_PAPER), ""))
    link = Rival(window, "Zoë Dvořák", rules=terms, own_name=_NAME)
    yield "network, setting up", window
    window.form.actionResign.trigger()
    yield from _boxes("network, calling off", window)
    window.form.actionQuickStart.trigger()
    yield "network, sealed", window
    link.say("ready", seal="")
    link.say("fire", cells=["A1"])
    link.tell("chat", id="01", text="Ann " * 45)
    yield "network, a line of chat", window
    window.form.actionNewGame.trigger()
    yield from _boxes("network, leaving", window)
    for absence in Absence:
        link.drop(absence)
        yield f"network, missing: {absence.name}", window
    window.network.begin(link.id)
    yield "network, calling a friend", window
    link.open()
    yield "network, a friend has yet to agree", window
    window.network.connection.cancel()
    link.say("resign")
    window.firing.carry_on()
    yield "network, unchecked", window.open_dialogs[-1]
    link.say("fleet", fleet="", salt="")
    yield from _boxes("network, a cheat", window)
    yield "network, a cheat", window


def _boxes(name: str, window: DestroyerWindow) -> Iterator[tuple[str, QWidget]]:
    while shown := window.open_dialogs:
        yield f"{name}: {shown[-1].objectName()}", shown[-1]
        shown[-1].reject()
