"""An opponent at another machine, written from docs/protocol.md and not from the program."""

import json
from hashlib import sha256

from nacl.signing import SigningKey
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
ID = "b0" * 6


class Rival(Link):
    """It hosts, with its fleet in the top left corner. The window is its guest."""

    def __init__(self, window, name="Bo", id=ID, seed=1, rules=RULES, own_name="Ann") -> None:
        """With no `rules` it only meets the window, and begins no battle."""
        super().__init__()
        self.peer, self.ticket = name, Ticket(f"{seed:02x}" * 32, False, "127.0.0.1:9")
        self.id, self._signer = id, SigningKey(bytes([seed]) * 32)
        self.got, self.said, self.is_closed, self.terms = [], 0, False, ""
        self.fleet, self.struck = Fleet.parse(SHIPS), set()
        window.network.meeting.begin(self, own_name, MeetingPlan(Way.DIRECT, self.ticket.address))
        self.open()
        if rules:
            self.begin(rules)

    def open(self) -> None:
        """Come on the line, at first or after a drop."""
        self.opened.emit()
        signed = self._signer.sign(f"qtretro hello {self.id} {self.ticket.key}".encode())
        key = bytes(self._signer.verify_key).hex()
        self.tell("hello", id=self.id, key=key, signature=signed.signature.hex())
        if self.terms:
            self.tell("have", of=self.name(), heard=self.heard)
        self.tell("listed")
        self.tell("want", of=self.name() if self.terms else "", new=0 if self.terms else 2)

    def begin(self, rules):
        self.terms, self.said, self.struck = json.dumps(rules, separators=(",", ":")), 1, set()
        self.tell("rules", **rules)
        self.tell("have", of=self.name(), heard=0)
        self.tell("want", of=self.name(), new=0)

    def name(self, side="host"):
        return sha256(f"{self.terms}\n{side}\n{self.ticket.key}".encode()).hexdigest()[:32]

    @property
    def heard(self):
        return len({it["n"] for it in self.got if "n" in it and it["of"] == self.name("guest")})

    def send(self, message):
        self.got.append(message)

    def close(self):
        self.is_closed = True

    def drop(self, absence) -> None:
        self._miss(absence)
        QApplication.processEvents()

    def tell(self, say, **fields) -> None:
        if not self.is_closed:
            self.received.emit({"say": say, **fields})
        QApplication.processEvents()

    def say(self, say, **fields) -> None:
        self.said += 1
        self.tell(say, of=self.name(), n=self.said - 1, **fields)

    def ready(self):
        self.say("ready", seal=sha256(f"{self.terms}\nhost\n{SALT}\n{SHIPS}".encode()).hexdigest())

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
