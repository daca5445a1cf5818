"""Our messages in KNavalBattle's words, and its messages in ours, from one battle to the next."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress

from qtretro.core.messages import tr
from qtretro.destroyer.model.board.fleet import Fleet, PlacementError
from qtretro.destroyer.model.board.grid import SIZE, Cell, Direction
from qtretro.destroyer.model.board.ships import Berth
from qtretro.destroyer.model.board.variant import FLEETS, Variant
from qtretro.net.knavalbattle.kmessage import Field, KMessage, MessageType, as_number, unreadable
from qtretro.net.link import Message
from qtretro.net.wire import ProtocolError

CHAT_LIMIT = 200

# Sent as chat, so in English like the rest: the other player's language is not known.
_RESIGNED = "I resign, and you have won. Choose Restart Game to play again."
_SUNK = "You have sunk my last ship, and won. Choose Restart Game to play again."

_HIT, _MISS = 1, 99
_NOUNS = {1: "minesweeper", 2: "frigate", 3: "cruise", 4: "carrier"}
"""KNavalBattle's ships, by length."""


def _chat_line(text: str) -> str:
    kept = (each for each in text if each.isspace() or unicodedata.category(each) != "Cc")
    return " ".join("".join(kept).split())[:CHAT_LIMIT].rstrip()


def options_of(variant: Variant) -> KMessage:
    lengths = [ship.length for ship in variant.vessels]
    fleet = (
        Field(
            "ships",
            "",
            {"size": size, "number": lengths.count(size), "name": noun, "pluralName": f"{noun}s"},
        )
        for size, noun in _NOUNS.items()
    )
    fields = (
        Field("enabledAdjacentShips", str(variant.touching).lower()),
        Field("oneOrSeveralShips", str(variant.ships == "ten").lower(), {"longestShip": 4}),
        Field("boardWidth", SIZE),
        Field("boardHeight", SIZE),
    )
    return KMessage(MessageType.GAME_OPTIONS, (*fields, *fleet))


def variant_of(options: KMessage) -> Variant | None:
    """The variant that KNavalBattle's options stand for; None if we have no such rules."""
    offered = {
        as_number(each.attributes.get("size", "")): as_number(each.attributes.get("number", ""))
        for each in options.fields
        if each.name == "ships"
    }
    if {options.text("boardWidth"), options.text("boardHeight")} - {"", str(SIZE)}:
        return None
    for ships in "four", "ten":
        lengths = [ship.length for ship in FLEETS[ships]]
        if offered == {size: lengths.count(size) for size in lengths}:
            touching = options.text("enabledAdjacentShips") == "true"
            return Variant(ships, touching, named_hits=False)
    return None


def _cell(message: KMessage, x: str = "fieldx", y: str = "fieldy") -> Cell:
    if not (cell := Cell(message.number(y), message.number(x))).on_grid:
        raise ProtocolError(tr("a cell is off the grid"))
    return cell


def _fields(cell: Cell) -> tuple[Field, ...]:
    return Field("fieldx", cell.column), Field("fieldy", cell.row)


class Translator:
    """Translates both ways. It tracks KNavalBattle's turn, for that side starts the next battle."""

    def __init__(
        self,
        variant: Variant,
        name: str,
        deliver: Callable[[Message], None],
        send: Callable[[KMessage], None],
        *,
        is_host: bool,
    ) -> None:
        self._variant, self._name, self._deliver, self._send = variant, name, deliver, send
        self._its_turn = not is_host
        self._battles = 0
        self.is_over = False

    def begin(self) -> None:
        self._battles += 1
        self._it_is_ready = self._we_are_ready = self.is_over = False
        self._has_asked_again = self._have_resigned = False
        self._wrecks: list[Berth] = []
        self._ours = Fleet((), self._variant)
        self._struck: set[Cell] = set()
        self._losses = 0
        self._unanswered: Cell | None = None
        self._deliver(
            {
                "say": "rules",
                "ships": self._variant.ships,
                "touching": self._variant.touching,
                "named_hits": False,
                "hits": "ordered",
                "mode": "standard",
                "first": "me" if self._its_turn else "you",
            }
        )

    def hear(self, message: KMessage) -> None:
        match message.kind:
            case MessageType.BEGIN:
                self._hear_ready()
            case MessageType.MOVE:
                self._unanswered = _cell(message)
                if self._have_resigned:
                    self._answer_for_the_game()
                else:
                    self._deliver({"say": "fire", "cells": [str(self._unanswered)]})
            case MessageType.NOTIFICATION:
                self._hear_answer(message)
            case MessageType.GAME_OVER:
                self._hear_fleet(message)
            case MessageType.RESTART if self.is_over and not self._has_asked_again:
                self._has_asked_again = True
                self._deliver({"say": "again"})
            case MessageType.CHAT if text := _chat_line(message.text("chat")):
                self._deliver({"say": "chat", "text": text})

    def say(self, message: Message) -> None:
        """What the game had yet to say of a battle that a restart has dropped is left unsaid."""
        match message["say"]:
            case "ready" if not self._we_are_ready:
                self._we_are_ready = True
                # Until it is ready itself it may restart unseen, and would forget that we are.
                if self._it_is_ready:
                    self._send(KMessage(MessageType.BEGIN))
            case "fire" if self._we_are_ready:
                self._send(KMessage(MessageType.MOVE, _fields(Cell.parse(message["cells"][0]))))
            case "answer" if self._unanswered:
                wreck = Berth.parse(message["wreck"]) if message.get("wreck") else None
                self._answer(Cell.parse(message["cell"]), wreck, hit=message["hit"])
            case "fleet" if self.is_over:
                self._show(Fleet.parse(message["fleet"], self._variant))
            case "resign" if self._we_are_ready:
                self.is_over = self._have_resigned = True
                self._chat(_RESIGNED)
            case "again":
                self._send(KMessage(MessageType.RESTART))
            case "chat":
                self._chat(message["text"])

    def _hear_ready(self) -> None:
        # It never says that it has restarted. A second fleet is the only sign.
        if self.is_over or (self._it_is_ready and self._we_are_ready):
            self.begin()
        if not self._it_is_ready:
            self._it_is_ready = True
            if self._we_are_ready:
                self._send(KMessage(MessageType.BEGIN))
            self._deliver({"say": "ready", "seal": ""})

    def _hear_answer(self, message: KMessage) -> None:
        cell, state, wreck = _cell(message), message.number("fieldstate"), None
        if state not in (_HIT, _MISS):
            raise unreadable()
        if message.text("death") == "true":
            ends = _cell(message, "xstart", "ystart"), _cell(message, "xstop", "ystop")
            stern, bow = sorted(ends)
            direction = Direction.EAST if stern.row == bow.row else Direction.SOUTH
            length = 1 + bow.row - stern.row + abs(bow.column - stern.column)
            wreck = self._next_ship(self._wrecks, length, stern, direction)
            if not wreck or wreck.cells[-1] != bow:
                raise ProtocolError(tr("a ship was sunk that is not in the fleet"))
            self._wrecks.append(wreck)
        is_last = len(self._wrecks) == len(self._variant.vessels)
        self._its_turn = not is_last
        if not self._have_resigned:
            self.is_over |= is_last
            answer = {"cell": str(cell), "hit": state == _HIT, "wreck": wreck and str(wreck)}
            self._deliver({"say": "answer", **answer})

    def _hear_fleet(self, message: KMessage) -> None:
        if self._losses == len(self._variant.vessels):
            self._its_turn = True
        berths = list(self._wrecks)
        with suppress(ValueError, PlacementError):
            for field in (each for each in message.fields if each.name.startswith("ship")):
                x, y, across = map(as_number, str(field.text).split())
                direction = Direction.EAST if across else Direction.SOUTH
                length = as_number(field.name.removeprefix("ship"))
                if not (berth := self._next_ship(berths, length, Cell(y, x), direction)):
                    return
                berths.append(berth)
            if self.is_over and not (fleet := Fleet(tuple(berths), self._variant)).missing:
                self._deliver({"say": "fleet", "fleet": str(fleet), "salt": ""})

    def _next_ship(
        self, known: list[Berth], length: int, stern: Cell, direction: Direction
    ) -> Berth | None:
        taken = {berth.ship for berth in known}
        ships = (each for each in self._variant.vessels if each not in taken)
        return next(
            (Berth(ship, stern, direction) for ship in ships if ship.length == length), None
        )

    def _answer(self, cell: Cell, wreck: Berth | None, *, hit: bool) -> None:
        fields = [*_fields(cell), Field("fieldstate", _HIT if hit else _MISS)]
        if wreck:
            (top, left), (bottom, right) = min(wreck.cells), max(wreck.cells)
            ends = {"xstart": left, "xstop": right, "ystart": top, "ystop": bottom}
            fields += [Field("death", "true"), *(Field(*each) for each in ends.items())]
            self._losses += 1
        self._send(KMessage(MessageType.NOTIFICATION, tuple(fields)))
        self._struck.add(cell)
        self._unanswered, self._its_turn = None, False
        if wreck and self._losses == len(self._variant.vessels):
            self.is_over = True
            # In the first battle it counts our ships twice, and so misses its own win.
            if self._battles == 1:
                self._chat(_SUNK)

    def _answer_for_the_game(self) -> None:
        """It cannot tell that we have resigned, and one shot unanswered would stop all others."""
        if cell := self._unanswered:
            berth = next((each for each in self._ours.berths if cell in each.cells), None)
            is_sunk = berth and set(berth.cells) <= self._struck | {cell}
            self._answer(cell, berth if is_sunk else None, hit=bool(berth))

    def _show(self, fleet: Fleet) -> None:
        self._ours = fleet
        if self._have_resigned:
            # Its battle goes on, and it would draw our ships on its own grid.
            self._answer_for_the_game()
            return
        fields = []
        for berth in fleet.berths:
            if not set(berth.cells) <= self._struck:
                first, last = min(berth.cells), max(berth.cells)
                place = f"{first.column} {first.row} {int(first.row == last.row)}"
                fields.append(Field(f"ship{berth.ship.length}", place))
        self._send(KMessage(MessageType.GAME_OVER, tuple(fields)))

    def _chat(self, text: str) -> None:
        self._send(KMessage(MessageType.CHAT, (Field("chat", text), Field("nickname", self._name))))
