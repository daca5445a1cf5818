"""What the blue box says before the battle."""

from qtretro.core.messages import tr
from qtretro.destroyer.fleet import Fleet
from qtretro.destroyer.grid import Direction
from qtretro.destroyer.ships import Vessel
from qtretro.destroyer.view.messages import Message, Refusal, listed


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


def placing(fleet: Fleet, ship: Vessel, direction: Direction) -> Message:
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


def misplaced(ship: Vessel, reason: str) -> Refusal:
    return Refusal(tr("The {ship} cannot go there.", ship=ship.noun), f"{reason}.")
