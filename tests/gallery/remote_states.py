"""A battle with another machine in each state, for the gallery. Its link reaches nothing."""

from collections.abc import Iterator

from PySide6.QtWidgets import QApplication, QWidget

from qtretro.core.record import plain
from qtretro.destroyer.model.rules import Preset, Rules
from qtretro.destroyer.network.address import Way
from qtretro.destroyer.network.meeting_messages import MeetingPlan
from qtretro.destroyer.network.protocol import Terms
from qtretro.destroyer.window import DestroyerWindow
from tests.gallery.meeting_states import Unreachable


class _Puppet(Unreachable):
    def __init__(self) -> None:
        super().__init__()
        self.peer, self._said = "Zoë Dvořák", 0

    def say(self, say: str, **fields: object) -> None:
        self.received.emit({"say": say, "n": self._said, **fields})
        self._said += say != "chat"
        QApplication.processEvents()


def states(window: DestroyerWindow) -> Iterator[tuple[str, QWidget]]:
    window.network.meeting.begin(link := _Puppet(), "Wilhelmina Moss", MeetingPlan(Way.DIRECT))
    link.opened.emit()
    link.say("rules", **plain(Terms.of(Rules().under(Preset.PENCIL_AND_PAPER), "")))
    yield "network, setting up", window
    window.form.actionQuickStart.trigger()
    yield "network, sealed", window
    link.say("ready", seal="")
    link.say("fire", cells=["A1"])
    link.say("chat", text="Ann " * 45)
    yield "network, a line of chat", window
    window.form.actionChat.trigger()
    yield "network, chat", (chat := window.open_dialogs[-1])
    chat.reject()
    link.dropped.emit()
    yield "network, the line is down", window
    link.opened.emit()
    link.say("resign")
    window.firing.carry_on()
    yield "network, unchecked", window.open_dialogs[-1]
    link.say("fleet", fleet="", salt="")
    while shown := window.open_dialogs:
        yield f"network, a cheat: {shown[-1].objectName()}", shown[-1]
        shown[-1].reject()
    yield "network, a cheat", window
