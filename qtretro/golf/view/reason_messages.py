"""Why the Pro plays as it does. "It" is the Pro's turn, which the line above has named."""

from qtretro.core.messages import tr
from qtretro.golf.cards import Card, Suit
from qtretro.golf.reasons import Kind, Reason
from qtretro.golf.rules import rank_name


def _name(rank: int) -> str:
    return rank_name(Card(rank, Suit.CLUBS))


def say(reason: Reason) -> str:
    """
    >>> say(Reason(Kind.LONGER, count=5, against=3))
    'It clears 5 cards instead of 3.'
    """
    n = reason.count
    words: dict[str, object] = {"against": reason.against, "all": reason.out_of}
    for card, (rank, stack) in zip(
        reason.cards, (("rank", "stack"), ("other", "other_stack")), strict=False
    ):
        words |= {rank: _name(card.rank), stack: card.stack}
    match reason.kind:
        case Kind.WINS:
            return tr("It clears the table, and wins.")
        case Kind.NOTHING_FITS:
            return tr("No card can be played, so there is no choice.")
        case Kind.PILE_EMPTY:
            return tr("There is nothing left to draw, and no run is longer.")
        case Kind.ONLY_RUN:
            return tr("It clears every card that can be played this turn.")
        case Kind.LONGEST:
            return tr("It is the longest run: {n} card.|It is the longest run: {n} cards.", "", n)
        case Kind.LONGER:
            return tr(
                "It clears {n} card instead of {against}.|"
                "It clears {n} cards instead of {against}.",
                "",
                n,
                **words,
            )
        case Kind.LAST_CHANCE:
            return tr(
                "This is the last chance for the {rank} in stack {stack}: no "
                "card left can take it.",
                **words,
            )
        case Kind.STRANDED:
            return tr(
                "It clears the {rank} in stack {stack}, which the other way "
                "leaves with nothing to go on.",
                **words,
            )
        case Kind.NONE_TO_DRAW:
            return tr(
                "It clears the {rank} in stack {stack}, which no card left to draw can take.",
                **words,
            )
        case Kind.FEW_TAKE:
            return tr(
                "It clears the {rank} in stack {stack}, which only {n} card left can take.|"
                "It clears the {rank} in stack {stack}, which only {n} cards left can take.",
                "",
                n,
                **words,
            )
        case Kind.KEEPS_ONLY:
            return tr(
                "It keeps the {rank} in stack {stack}, the only card left for "
                "the {other} in stack {other_stack} to go on.",
                **words,
            )
        case Kind.KEEPS:
            return tr(
                "It keeps the {rank} in stack {stack} for the {other} in stack "
                "{other_stack}, which only {n} card can take.|"
                "It keeps the {rank} in stack {stack} for the {other} in stack "
                "{other_stack}, which only {n} cards can take.",
                "",
                n,
                **words,
            )
        case Kind.UNCOVERS:
            return tr(
                "It uncovers the {rank} in stack {stack}, which links with the "
                "{other} in stack {other_stack}.",
                **words,
            )
        case Kind.MORE_FIT:
            return tr(
                "After it, {n} card in {all} to draw starts a run, against "
                "{against} the other way.|"
                "After it, {n} cards in {all} to draw start a run, against "
                "{against} the other way.",
                "",
                n,
                **words,
            )
        case Kind.SETS_UP:
            return tr(
                "It sets up a run of {n} card on any {drawn} drawn next, "
                "against {against} the other way.|"
                "It sets up a run of {n} cards on any {drawn} drawn next, "
                "against {against} the other way.",
                "",
                n,
                drawn=_name(reason.drawn),
                **words,
            )
        case Kind.TALLER:
            return tr(
                "It brings the tallest stack down to {n} card.|"
                "It brings the tallest stack down to {n} cards.",
                "",
                n,
            )
        case Kind.MORE_STACKS:
            return tr(
                "It leaves {n} stack to play from instead of {against}.|"
                "It leaves {n} stacks to play from instead of {against}.",
                "",
                n,
                **words,
            )
        case Kind.ON_AVERAGE:
            return tr(
                "No one card decides it, but the Pro expects more of the later draws this way."
            )
