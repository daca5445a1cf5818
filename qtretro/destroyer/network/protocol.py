"""A battle between two machines, as messages. docs/protocol.md describes them.

Each function gives the game after an event, with what is to be said added to `Remote.sent`. So a
move and its messages are saved together, and a kill can part neither from the other.
"""

import os
import re
from dataclasses import dataclass, fields, make_dataclass, replace
from typing import Any

from qtretro.core.messages import InputError, tr
from qtretro.core.record import Json, dump, plain, typed
from qtretro.destroyer.model.battle import ANSWER, Battle, ImpossibleAnswer
from qtretro.destroyer.model.board.fleet import Fleet
from qtretro.destroyer.model.board.grid import Cell
from qtretro.destroyer.model.board.variant import Variant
from qtretro.destroyer.model.game import Game
from qtretro.destroyer.model.remote import Check, Remote
from qtretro.destroyer.model.report import Report
from qtretro.destroyer.model.rules import Against, Mode, Rules, Side
from qtretro.destroyer.network import referee

# Every field of Variant is sent as it is, and so is every field of Rules but these.
_APART = "skill", "against", "first_shot", "variant"
_AGREED = [each for each in fields(Rules) if each.name not in _APART]
_Agreed: Any = make_dataclass(
    "_Agreed", [(each.name, each.type) for each in (*fields(Variant), *_AGREED)], frozen=True
)


@dataclass(frozen=True)
class Terms(_Agreed):  # type: ignore[misc]
    """The `rules` message. `first` is "me" if its sender opens fire, and otherwise "you"."""

    first: str
    battle: str = ""

    def __post_init__(self) -> None:
        if self.first not in ("me", "you") or not re.fullmatch("[0-9a-f]{0,64}", self.battle):
            raise InputError(tr("the rules cannot be read"))

    @classmethod
    def of(cls, rules: Rules, token: str) -> "Terms":
        first = "me" if rules.first_shot is Side.PLAYER else "you"
        turns = {each.name: getattr(rules, each.name) for each in _AGREED}
        return cls(**plain(rules.variant), **turns, first=first, battle=token)

    def rules(self, against: Against, *, is_sender: bool) -> Rules:
        first = Side.PLAYER if (self.first == "me") == is_sender else Side.ENEMY
        variant = Variant(**{each.name: getattr(self, each.name) for each in fields(Variant)})
        turns = {each.name: getattr(self, each.name) for each in _AGREED}
        return Rules(first_shot=first, against=against, variant=variant, **turns)


@dataclass(frozen=True)
class _Ready:
    seal: str


@dataclass(frozen=True)
class _Fire:
    cells: tuple[str, ...]


@dataclass(frozen=True)
class _Answer:
    cell: str
    hit: bool
    ship: str | None = None
    part: int | None = None
    wreck: str | None = None


@dataclass(frozen=True)
class _Shown:
    fleet: str
    salt: str


def token() -> str:
    """Sixteen random bytes in hex. Not from `secrets`, which loads OpenSSL."""
    return os.urandom(16).hex()


def begin(fresh: Game, terms: Terms, against: Against, salt: str, *, is_host: bool) -> Game:
    """A new game under terms that its host has made."""
    rules = terms.rules(against, is_sender=is_host)
    remote = Remote(is_host, rules, dump(plain(terms)), salt)
    game = replace(fresh, fleet=Fleet((), rules.variant), remote=remote)
    return _say(game, "rules", **plain(terms)) if is_host else _with(game, heard=1)


def seal_fleet(game: Game) -> Game:
    remote = remote_of(game)
    seal = referee.seal(str(game.fleet), remote.salt, remote.terms, is_host=remote.is_host)
    return _start_if_ready(_say(_with(game, is_sealed=True), "ready", seal=seal))


def fire(game: Game, cell: Cell) -> Game:
    game = game.fire(cell)
    battle = _battle(game)
    return _say(game, "fire", cells=list(map(str, battle.called))) if battle.awaited else game


def resign(game: Game) -> Game:
    return _show_fleet(_say(replace(game, given_up=True), "resign"))


def abandon(game: Game) -> Game:
    """Before the first shot, it is called off instead."""
    return _abandon(game) if game.has_shots else void(game)


def void(game: Game) -> Game:
    """An ending stands, unless it came before any shot was answered."""
    if game.is_over and _battle(game).shots:
        return _with(game, is_void=True)
    return _with(replace(game, given_up=False, abandoned=False), is_void=True, they_resigned=False)


def ask_again(game: Game) -> Game:
    """Our own program is told by a `want`, which does not outlast the player's wish."""
    is_told = remote_of(game).is_ours or remote_of(game).we_ask_again
    return _with(game if is_told else _say(game, "again"), we_ask_again=True)


def hear(game: Game, message: Json) -> Game:
    """The game after the peer's message. An InputError's clause says why the match must end."""
    was_over, game = game.is_over, _with(game, heard=remote_of(game).heard + 1)
    match message.get("say"):
        case "ready" if remote_of(game).their_seal is None:
            game = _start_if_ready(_with(game, their_seal=typed(_Ready, message).seal[:64]))
        case "fire" | "answer" if game.given_up:
            pass  # It crossed our resignation.
        case "fire":
            game = _fired_at(game, typed(_Fire, message).cells)
        case "answer":
            game = _answered(game, typed(_Answer, message))
        case "resign" if game.battle and not remote_of(game).they_resigned:
            game = _with(game, they_resigned=True)
        case "abandon" if game.battle and not remote_of(game).they_abandoned:
            game = _with(game, they_abandoned=True)
            game = game if was_over or game.abandoned else _abandon(game)
        case "fleet" if was_over and not game.enemy and not remote_of(game).check.is_a_lie:
            game = _checked(game, typed(_Shown, message))
        case "again" if was_over and not remote_of(game).they_ask_again:
            game = _with(game, they_ask_again=True)
        case _:
            raise InputError(tr("a message came out of turn"))
    return _show_fleet(game) if game.is_over and not was_over else game


def _fired_at(game: Game, names: tuple[str, ...]) -> Game:
    if game.turn is not Side.ENEMY:
        raise InputError(tr("a shot was fired out of turn"))
    before, cells = _battle(game), list(map(Cell.parse, names))
    if len(cells) != (before.shots_left if before.rules.mode is Mode.BLIND_SALVO else 1):
        raise InputError(tr("the wrong number of shots was fired"))
    for at, cell in enumerate(cells):
        if cell in cells[:at] or cell in before.chart(Side.ENEMY).shots:
            raise InputError(tr("{cell} was fired at twice", cell=cell))
        game = game.fire(cell)
    for shot in _battle(game).shots[len(before.shots) :]:
        hit, ship, part, wreck = shot.report
        told = {"ship": ship and str(ship), "part": part, "wreck": wreck and str(wreck)}
        game = _say(game, "answer", cell=str(shot.cell), hit=hit, **told)
    return game


def _answered(game: Game, answer: _Answer) -> Game:
    if not (
        game.history and game.turn is Side.PLAYER and answer.cell == str(_battle(game).awaited)
    ):
        raise InputError(tr("an answer came to a shot that was not fired"))
    # KNavalBattle names a ship only by its wreck.
    ship = answer.ship or (answer.wreck or "").partition(" ")[0]
    parts = ship, "" if answer.part is None else str(answer.part), answer.wreck or ""
    text = ",".join(("hit", *parts)) if answer.hit else "miss"
    try:
        return replace(game, history=game.history.play(ANSWER + str(Report.parse(text))))
    except ImpossibleAnswer:
        if not remote_of(game).is_ours:
            raise
        return _with(game, check=Check.FALSE_ANSWER, lie_at=answer.cell)


def _checked(game: Game, shown: _Shown) -> Game:
    remote, fleet = remote_of(game), _whole_fleet(shown.fleet, game.fleet.variant)
    cell = referee.first_false_answer(_battle(game), fleet) if fleet else None
    if not remote.is_ours:
        return game if cell else replace(game, enemy=fleet)
    seal = referee.seal(shown.fleet, shown.salt, remote.terms, is_host=not remote.is_host)
    if not (fleet and seal == remote.their_seal and re.fullmatch("[0-9a-f]{32}", shown.salt)):
        return _with(game, check=Check.BROKEN_SEAL)
    if cell:
        return _with(game, check=Check.FALSE_ANSWER, lie_at=str(cell))
    return _with(replace(game, enemy=fleet), check=Check.HONEST)


def _whole_fleet(text: str, variant: Variant) -> Fleet | None:
    try:
        fleet = Fleet.parse(text, variant)
    except InputError:
        return None
    return None if fleet.missing else fleet


def _start_if_ready(game: Game) -> Game:
    remote = remote_of(game)
    return game.start(remote.rules) if remote.is_sealed and remote.their_seal is not None else game


def _abandon(game: Game) -> Game:
    return _say(replace(game, abandoned=True), "abandon")


def _show_fleet(game: Game) -> Game:
    return _say(game, "fleet", fleet=str(game.fleet), salt=remote_of(game).salt)


def _say(game: Game, say: str, **words: object) -> Game:
    return _with(game, sent=(*remote_of(game).sent, dump({"say": say, **words})))


def _with(game: Game, **changes: Any) -> Game:
    return replace(game, remote=replace(remote_of(game), **changes))


def remote_of(game: Game) -> Remote:
    assert game.remote
    return game.remote


def _battle(game: Game) -> Battle:
    assert game.battle
    return game.battle
