"""What the blue box says. The computer speaks, so "my" ships are its own, as in the menus."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from qtretro.core.messages import IllegalMove, tr
from qtretro.destroyer.fleet import Fleet, Ship
from qtretro.destroyer.grid import Direction
from qtretro.destroyer.rules import Battle, Mode, Shot, Side


@dataclass(frozen=True)
class Message:
    headline: str
    lines: tuple[str, ...] = ()
    stale: int | None = None
    """The line, if any, that is older news than the other."""
    shells: tuple[int, int] = (0, 0)
    """The shots that are left of this turn, and how many it began with."""
    reports: int = 0
    """How many of its first lines report shots, which a screen reader may have spoken already."""

    def __str__(self) -> str:
        return "\n".join((self.headline, *self.lines))

    def refusing(self, refusal: IllegalMove) -> "Message":
        """What is said in place of this."""
        if isinstance(refusal, Refusal):
            return refusal.message
        return replace(self, lines=(refusal.text,), stale=None, reports=0)


class Refusal(IllegalMove):
    """One with a headline of its own."""

    def __init__(self, headline: str, *lines: str) -> None:
        super().__init__(headline)
        self.message = Message(headline, lines)


def player_name(side: Side) -> str:
    return tr("Player {number}", number=list(Side).index(side) + 1)


def listed(things: Iterable[object]) -> str:
    """
    >>> listed("a"), listed("ab"), listed("abc")
    ('a', 'a and b', 'a, b and c')
    """
    *most, last = map(str, things)
    return tr("{others} and {last}", others=", ".join(most), last=last) if most else last


def waiting(fleet: Fleet) -> Message:
    """While the Set Up dialog is closed."""
    if not fleet.berths:
        how = (
            tr("Choose Set Up from the Game menu (F4), and place your five ships on the left."),
            tr("Then choose Start (F5), and I shall hide mine on the right."),
        )
        return Message(tr("Welcome aboard, Captain."), how)
    if fleet.missing:
        return Message(tr("Your fleet is not ready."), _still_to_place(fleet))
    return Message(tr("Your fleet is ready."), (tr("Choose Start from the Game menu (F5)."),))


def cannot_start(fleet: Fleet) -> Refusal:
    return Refusal(tr("The battle cannot start without all five ships."), *_still_to_place(fleet))


def _still_to_place(fleet: Fleet) -> tuple[str, str]:
    ships = listed(ship.noun for ship in fleet.missing)
    how = tr("Choose Set Up from the Game menu (F4).")
    return tr("Still to place: the {ships}.", ships=ships), how


def placing(fleet: Fleet, ship: Ship, direction: Direction) -> Message:
    words = {"ship": ship.noun, "direction": direction.noun}
    if not fleet.missing:
        ready = tr(
            "Choose Start (F5), drag a ship, or click or type a cell to move the {ship}, "
            "pointing {direction}.",
            **words,
        )
        return Message(tr("Your fleet is ready."), (ready,))
    how = (
        tr("Click its stern's cell, or type it and press Enter."),
        tr("Its bow will point {direction}; R turns it.", **words),
    )
    if ship in fleet.missing:
        return Message(tr("Place your {ship}.", **words), how)
    return Message(tr("Move your {ship}.", **words), how)


def misplaced(ship: Ship, reason: str) -> Refusal:
    return Refusal(tr("The {ship} cannot go there.", ship=ship.noun), f"{reason}.")


def in_battle(battle: Battle) -> Message:
    """Whose shot it is, over each side's last turn."""
    if battle.winner:
        return _ending(battle, battle.winner)
    shells, two = (battle.shots_left, battle.shots_in_turn), battle.rules.two_players
    if not battle.shots:
        return Message(_whose_shot(battle), (_opening(battle),), shells=shells)
    lines = tuple(report(shots, by_name=two) for side in Side if (shots := battle.last_turn(side)))
    stale = list(Side).index(battle.shots[-1].side.other) if len(lines) > 1 else None
    return Message(_whose_shot(battle), lines, stale, shells, len(lines))


def _whose_shot(battle: Battle) -> str:
    salvo, name = battle.rules.mode is Mode.SALVO, player_name(battle.turn)
    shots = {"left": battle.shots_left, "all": battle.shots_in_turn}
    if battle.rules.two_players:
        if salvo:
            return tr("{player}, your shot: {left} of {all} left", player=name, **shots)
        return tr("{player}, your shot:", player=name)
    if battle.turn is Side.PLAYER:
        return tr("Your shot: {left} of {all} left", **shots) if salvo else tr("Your shot:")
    return tr("My shot: {left} of {all} left", **shots) if salvo else tr("My shot:")


def _opening(battle: Battle) -> str:
    if battle.rules.two_players:
        return tr("Click a cell of the right grid, or type one and press Enter.")
    if battle.turn is Side.ENEMY:
        return tr("My fleet is hidden. I open fire.")
    return tr("My fleet is hidden. Click a cell of the right grid, or type one and press Enter.")


def _ending(battle: Battle, winner: Side) -> Message:
    lines = (
        report(battle.last_turn(winner), by_name=battle.rules.two_players),
        tr("Choose New Game (F2) to play again, or Debrief (F9) to see it shot by shot."),
    )
    if battle.rules.two_players:
        return Message(tr("{player} wins!", player=player_name(winner)), lines, reports=1)
    if winner is Side.PLAYER:
        return Message(tr("Victory! My whole fleet is sunk."), lines, reports=1)
    return Message(tr("Defeat. Your whole fleet is sunk."), lines, reports=1)


def handing_over(to: Side, battle: Battle | None) -> Message:
    name = player_name(to)
    ready = tr("{player}: when only you can see it, choose Ready (R).", player=name)
    news = (
        [report(battle.last_turn(battle.shots[-1].side), by_name=True)]
        if battle and battle.shots
        else []
    )
    headline = tr("Hand the screen to {player}.", player=name)
    return Message(headline, (*news, ready), reports=len(news))


def turns(shots: Sequence[Shot], *, by_name: bool) -> list[str]:
    """A report of each of the last two turns among these shots, in the order of play."""
    by_turn = [list(turn) for _, turn in groupby(shots, lambda shot: shot.side)]
    return [report(turn, by_name=by_name) for turn in by_turn[-2:]]


def report(shots: list[Shot], *, by_name: bool = False) -> str:
    """A turn, in a sentence for its misses and one for each ship. Its latest shot comes last."""
    by_ship: dict[Ship | None, list[Shot]] = {}
    for shot in shots:
        by_ship[shot.ship] = [*by_ship.pop(shot.ship, []), shot]
    return " ".join(_deed(group, by_name=by_name) for group in by_ship.values())


def _deed(shots: list[Shot], *, by_name: bool) -> str:
    side, _, ship, sank = shots[-1]
    words = {"cells": ", ".join(str(shot.cell) for shot in shots), "ship": ship and ship.noun}
    if by_name:
        words["player"] = player_name(side)
        if sank:
            return tr("{player} sank the {ship} at {cells}!", **words)
        if ship:
            return tr("{player} hit the {ship} at {cells}.", **words)
        return tr("{player} missed at {cells}.", **words)
    if side is Side.PLAYER:
        if sank:
            return tr("You sank my {ship} at {cells}!", **words)
        if ship:
            return tr("You hit my {ship} at {cells}.", **words)
        return tr("You missed at {cells}.", **words)
    if sank:
        return tr("I sank your {ship} at {cells}!", **words)
    if ship:
        return tr("I hit your {ship} at {cells}.", **words)
    return tr("I missed at {cells}.", **words)
