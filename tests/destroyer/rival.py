"""An opponent at another machine, written from docs/protocol.md and not from the program."""

import json
from hashlib import sha256

from PySide6.QtWidgets import QApplication

from qtretro.destroyer import Fleet
from qtretro.destroyer.network.address import Way
from qtretro.destroyer.network.meeting_messages import MeetingPlan
from qtretro.net.link import Link
from qtretro.net.ticket import Ticket

SHIPS = "carrier A1 east, battleship B1 east, cruiser C1 east, submarine D1 east, destroyer E1 east"
RULES = {"ships": "five", "touching": True, "named_hits": True, "hits": "random"}
RULES |= {"mode": "standard", "first": "you", "battle": "ab" * 16}
SALT = "5a" * 16


class Rival(Link):
    """It hosts, with its fleet in the top left corner. The window is its guest."""

    def __init__(self, window, name="Bo"):
        super().__init__()
        self.peer, self.ticket = name, Ticket("00" * 32, False, "127.0.0.1:9")
        self.got, self.said, self.is_closed = [], 0, False
        self.fleet, self.struck = Fleet.parse(SHIPS), set()
        window.network.meeting.begin(self, "Ann", MeetingPlan(Way.DIRECT, self.ticket.address))
        self.opened.emit()
        self.tell("hello", heard=0)
        self.say("rules", **RULES)

    def send(self, message):
        self.got.append(message)

    def close(self):
        self.is_closed = True

    def tell(self, say, **fields):
        if not self.is_closed:
            self.received.emit({"say": say, **fields})
        QApplication.processEvents()

    def say(self, say, **fields):
        self.said += 1
        self.tell(say, n=self.said - 1, **fields)

    def ready(self):
        terms = json.dumps(RULES, separators=(",", ":"))
        self.say("ready", seal=sha256(f"{terms}\nhost\n{SALT}\n{SHIPS}".encode()).hexdigest())

    def last(self, say):
        QApplication.processEvents()
        return next(each for each in reversed(self.got) if each["say"] == say)

    def answer(self):
        [cell] = self.last("fire")["cells"]
        self.struck.add(cell)
        if not (ship := self.fleet.ship_at(cell)):
            self.say("answer", cell=cell, hit=False)
            return
        is_sunk = self.struck >= set(map(str, self.fleet.cells(ship)))
        wreck = str(self.fleet.berth(ship)) if is_sunk else None
        self.say("answer", cell=cell, hit=True, ship=str(ship), wreck=wreck)
