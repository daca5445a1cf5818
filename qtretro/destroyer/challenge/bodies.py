"""Destroyer's letters as the bodies of tokens."""

from collections.abc import Sequence
from datetime import date
from itertools import product

from qtretro.core.messages import IllegalMove
from qtretro.core.sha256 import sha256
from qtretro.core.task import T
from qtretro.core.token import Field, Token, Unpacker, impossible, pack, too_new
from qtretro.destroyer.challenge.model import (
    Answer,
    DayScore,
    Ending,
    FleetScore,
    Letter,
    Opening,
    Shots,
)
from qtretro.destroyer.model.board.fleet import Fleet
from qtretro.destroyer.model.board.grid import CELLS, Cell, Direction
from qtretro.destroyer.model.board.ships import Berth
from qtretro.destroyer.model.board.variant import Variant
from qtretro.destroyer.model.rules import Against, Hits, Mode, Rules, Side

Fields = list[Field]

# A message holds places in these lists, so no release may change them.
_KINDS = DayScore, FleetScore, Opening, Answer, Ending
_BOARDS = [Variant(*it) for it in product(("five", "ten", "four"), (True, False), (True, False))]
_WAYS = Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST
_SIDES, _HITS = (Side.PLAYER, Side.ENEMY), (Hits.ORDERED, Hits.RANDOM)
_MODES = Mode.STANDARD, Mode.SALVO, Mode.FIRE_AGAIN
_DAYS = date.max.toordinal()
_COUNTS, _ID_DIGITS, _PROOF_DIGITS = len(CELLS) + 1, 12, 8


def sealed(letter: Letter, challenge: str) -> tuple[int, str, bytes]:
    """A token's kind, id and body."""
    return _KINDS.index(type(letter)), challenge, _veiled(pack(_fields(letter)), challenge)


def letter_of(token: Token) -> Letter:
    """Its fleets are legal. Its shots have yet to go through the rules."""
    if token.kind >= len(_KINDS):
        raise too_new()
    body = _Reader(_veiled(token.body, token.id))
    try:
        letter = body.letter(_KINDS[token.kind])
    except IllegalMove:
        raise impossible() from None
    body.finish()
    return letter


def _veiled(data: bytes, challenge: str) -> bytes:
    """So that a fleet which is sent twice does not look the same. Veiling again unveils."""
    blocks = (sha256(f"{challenge} {block}".encode()) for block in range(len(data) // 32 + 1))
    return bytes(one ^ other for one, other in zip(data, b"".join(blocks), strict=False))


def _fields(letter: Letter) -> Fields:
    match letter:
        case DayScore(day, shots, helped):
            return [(day.toordinal() - 1, _DAYS), *_shots(shots), (helped, 2)]
        case FleetScore(rules, fleet, shots, helped):
            return [(_HITS.index(rules.hits), 2), *_fleet(fleet), *_shots(shots), (helped, 2)]
        case Opening(rules, fleet):
            choices = (_SIDES, rules.first_shot), (_HITS, rules.hits), (_MODES, rules.mode)
            return [*((every.index(one), len(every)) for every, one in choices), *_fleet(fleet)]
        case Answer(to, proof, fleet, shots):
            return [*_digits(to, proof), *_fleet(fleet), *_shots(shots)]
        case Ending(to, proof, shots, landed, given_up, sequel):
            end = [(landed, _COUNTS), (given_up, 2), (bool(sequel), 2)]
            return [*_digits(to, proof), *_shots(shots), *end, *(_fields(sequel) if sequel else ())]


def _digits(*texts: str) -> Fields:
    return [(int(text, 16), 16 ** len(text)) for text in texts]


def _fleet(fleet: Fleet) -> Fields:
    fields = [(_BOARDS.index(fleet.variant), len(_BOARDS))]
    for _, stern, way in fleet.berths:
        fields += (CELLS.index(stern), len(CELLS)), (_WAYS.index(way), len(_WAYS))
    return fields


def _shots(shots: Shots) -> Fields:
    return [(len(shots), _COUNTS), *((CELLS.index(Cell.parse(it)), len(CELLS)) for it in shots)]


class _Reader(Unpacker):
    def letter(self, kind: type[Letter]) -> Letter:
        if kind is DayScore:
            day = date.fromordinal(self.take(_DAYS) + 1)
            return DayScore(day, self._shots(), self._flag())
        if kind is FleetScore:
            hits, fleet = self._one(_HITS), self._fleet()
            rules = Rules(hits=hits, variant=fleet.variant)
            return FleetScore(rules, fleet, self._shots(), self._flag())
        if kind is Opening:
            return self._opening()
        to, proof = (f"{self.take(16**n):0{n}x}" for n in (_ID_DIGITS, _PROOF_DIGITS))
        if kind is Answer:
            return Answer(to, proof, self._fleet(), self._shots())
        ending = Ending(to, proof, self._shots(), self.take(_COUNTS), self._flag())
        return ending._replace(sequel=self._opening()) if self._flag() else ending

    def _opening(self) -> Opening:
        first, hits, mode = self._one(_SIDES), self._one(_HITS), self._one(_MODES)
        fleet = self._fleet()
        return Opening(Rules(Rules().skill, first, hits, mode, Against.MAIL, fleet.variant), fleet)

    def _fleet(self) -> Fleet:
        board = self._one(_BOARDS)
        berths = (Berth(ship, self._one(CELLS), self._one(_WAYS)) for ship in board.vessels)
        return Fleet(tuple(berths), board)

    def _shots(self) -> Shots:
        return tuple(str(self._one(CELLS)) for _ in range(self.take(_COUNTS)))

    def _flag(self) -> bool:
        return bool(self.take(2))

    def _one(self, choices: Sequence[T]) -> T:
        return choices[self.take(len(choices))]
