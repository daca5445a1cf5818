"""What is said of a round."""

from qtretro.core.messages import tr
from qtretro.golf.round import HOLES, Round


def standing(round: Round) -> str:
    over, holes = round.score - round.par, {"played": round.played, "holes": HOLES}
    if round.is_over:
        return tr("Round over: {over} over par", over=over) if over else tr("Round over: level par")
    if not round.played:
        return tr("On the first hole")
    if over:
        return tr("After {played} of {holes} holes: {over} over par", over=over, **holes)
    return tr("After {played} of {holes} holes: level par", **holes)


def notice(round: Round) -> tuple[str, ...]:
    """The plaque of the hole that is being played."""
    number, over = round.played + 1, round.score - round.par
    hole = tr(
        "Hole {hole} of {holes}, par {par}",
        hole=number,
        holes=HOLES,
        par=round.holes[number - 1].par,
    )
    if not round.played:
        return hole, tr("Leave as few cards as you can")
    if over:
        return hole, tr("So far you are {over} over par", over=over)
    return hole, tr("So far you are level par")
