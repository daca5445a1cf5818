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


def player_name(side: Side) -> str:
    return f"Player {list(Side).index(side) + 1}"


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
        ready = f"Choose Start, drag a ship, or click to move the {ship}, pointing {direction}."
        return Message("Your fleet is ready.", (ready,))
    verb = "Place" if ship in fleet.missing else "Move"
    how = "Click the left grid for its stern.", f"Its bow will point {direction}; R turns it."
    return Message(f"{verb} your {ship}.", how)


def misplaced(ship: Ship, reason: str) -> Message:
    return Message(f"The {ship} cannot go there.", (f"{reason}.",))


def in_battle(battle: Battle, note: str | None = None) -> Message:
    """Whose shot it is, over each side's last turn or else a note."""
    shells = battle.shots_left, battle.shots_in_turn
    two = battle.rules.two_players
    headline = "Your shot:" if battle.turn is Side.PLAYER else "My shot:"
    if two:
        headline = f"{player_name(battle.turn)}, your shot:"
    if battle.rules.mode is Mode.SALVO:
        headline += f" {battle.shots_left} of {battle.shots_in_turn} left"
    if battle.winner:
        won = battle.winner is Side.PLAYER
        ending = "Victory! My whole fleet is sunk." if won else "Defeat. Your whole fleet is sunk."
        last = report(battle.last_turn(battle.winner), by_name=two)
        onward = "Choose New Game (F2) to play again, or Debrief (F9) to see it shot by shot."
        return Message(f"{player_name(battle.winner)} wins!" if two else ending, (last, onward))
    if note:
        return Message(headline, (note,), shells=shells)
    if not battle.shots:
        how = "Click a cell of the right grid, or type one and press Enter."
        opening = f"My fleet is hidden. {how if battle.turn is Side.PLAYER else 'I open fire.'}"
        return Message(headline, (how if two else opening,), shells=shells)
    lines = tuple(report(shots, by_name=two) for side in Side if (shots := battle.last_turn(side)))
    stale = list(Side).index(battle.shots[-1].side.other) if len(lines) > 1 else None
    return Message(headline, lines, stale, shells)


def handing_over(to: Side, battle: Battle | None) -> Message:
    ready = f"{player_name(to)}: when only you can see it, choose Ready (R)."
    news = (
        [report(battle.last_turn(battle.shots[-1].side), by_name=True)]
        if battle and battle.shots
        else []
    )
    return Message(f"Hand the screen to {player_name(to)}.", (*news, ready))


def report(shots: list[Shot], *, by_name: bool = False) -> str:
    """A turn in one sentence, which ends with what its latest shot did."""
    who, whose = ("You", "my") if shots[0].side is Side.PLAYER else ("I", "your")
    if by_name:
        who, whose = player_name(shots[0].side), "the"
    by_ship: dict[Ship | None, list[Shot]] = {}
    for shot in shots:
        by_ship[shot.ship] = [*by_ship.pop(shot.ship, []), shot]
    deeds = []
    for ship, group in by_ship.items():
        deed = f"{'sank' if group[-1].sank else 'hit'} {whose} {ship}" if ship else "missed"
        deeds.append(f"{deed} at {', '.join(str(shot.cell) for shot in group)}")
    return f"{who} {listed(deeds)}{'!' if shots[-1].sank else '.'}"
