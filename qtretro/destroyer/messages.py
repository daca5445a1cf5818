"""What the blue box says. The computer speaks, so "my" ships are its own, as in the menus."""

from collections.abc import Iterable
from dataclasses import dataclass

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

    def __str__(self) -> str:
        return "\n".join((self.headline, *self.lines))


def listed(things: Iterable[object]) -> str:
    """
    >>> listed("a"), listed("ab"), listed("abc")
    ('a', 'a and b', 'a, b and c')
    """
    *most, last = map(str, things)
    return f"{', '.join(most)} and {last}" if most else last


def in_harbour(fleet: Fleet) -> Message:
    """While the Set Up dialog is closed."""
    if not fleet.berths:
        return Message(
            "Welcome aboard, Captain.",
            (
                "Choose Set Up from the Game menu (F4), and place your five ships on the left.",
                "Then choose Start (F5), and I shall hide mine on the right.",
            ),
        )
    if fleet.missing:
        return Message("Your fleet is not ready.", _still_to_place(fleet))
    return Message("Your fleet is ready.", ("Choose Start from the Game menu (F5).",))


def cannot_start(fleet: Fleet) -> Message:
    return Message("The battle cannot start without all five ships.", _still_to_place(fleet))


def _still_to_place(fleet: Fleet) -> tuple[str, str]:
    return f"Still to place: the {listed(fleet.missing)}.", "Choose Set Up from the Game menu (F4)."


def placing(fleet: Fleet, ship: Ship, direction: Direction) -> Message:
    if not fleet.missing:
        how = f"Choose Start, or click a cell to move the {ship} there, pointing {direction}."
        return Message("Your fleet is ready.", (how,))
    verb = "Place" if ship in fleet.missing else "Move"
    how = f"Click the cell of the left grid for its stern. Its bow will point {direction}."
    return Message(f"{verb} your {ship}.", (how,))


def misplaced(ship: Ship, reason: str) -> Message:
    return Message(f"The {ship} cannot go there.", (f"{reason}.",))


def in_battle(battle: Battle, note: str | None = None) -> Message:
    """Whose shot it is, over each side's last turn or else a note."""
    shells = battle.shots_left, battle.shots_in_turn
    headline = "Your shot:" if battle.turn is Side.PLAYER else "My shot:"
    if battle.rules.mode is Mode.SALVO:
        headline += f" {battle.shots_left} of {battle.shots_in_turn} left"
    if battle.winner:
        won = battle.winner is Side.PLAYER
        ending = "Victory! My whole fleet is sunk." if won else "Defeat. Your whole fleet is sunk."
        last = report(battle.last_turn(battle.winner))
        return Message(ending, (last, "Choose New Game from the Game menu (F2) to play again."))
    if note:
        return Message(headline, (note,), shells=shells)
    if not battle.shots:
        opening = (
            "Click a cell of the right grid." if battle.turn is Side.PLAYER else "I open fire."
        )
        return Message(headline, (f"My fleet is hidden. {opening}",), shells=shells)
    lines = tuple(report(shots) for side in Side if (shots := battle.last_turn(side)))
    stale = list(Side).index(battle.shots[-1].side.other) if len(lines) > 1 else None
    return Message(headline, lines, stale, shells)


def report(shots: list[Shot]) -> str:
    """A turn in one sentence, which ends with what its latest shot did."""
    who, whose = ("You", "my") if shots[0].side is Side.PLAYER else ("I", "your")
    by_ship: dict[Ship | None, list[Shot]] = {}
    for shot in shots:
        by_ship[shot.ship] = [*by_ship.pop(shot.ship, []), shot]
    deeds = []
    for ship, group in by_ship.items():
        deed = f"{'sank' if group[-1].sank else 'hit'} {whose} {ship}" if ship else "missed"
        deeds.append(f"{deed} at {', '.join(str(shot.cell) for shot in group)}")
    return f"{who} {listed(deeds)}{'!' if shots[-1].sank else '.'}"
