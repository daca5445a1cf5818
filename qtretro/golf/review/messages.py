"""What advice and a review say of a move or a score."""

from qtretro.core.messages import Text, tr
from qtretro.golf.model.rules import DRAW, PLAYS, Table, rank_name
from qtretro.shell.figures import figure

_MOST_NAMED = 7


def _play(table: Table, move: str) -> dict[str, str]:
    return {"rank": rank_name(table.stacks[PLAYS.index(move)][-1]), "stack": move}


def hint(table: Table, move: str) -> str:
    """
    >>> hint(Table.deal(2), "3"), hint(Table.deal(2), "d")
    ('Hint: play the ace from stack 3', 'Hint: draw')
    """
    if move == DRAW:
        #: To draw is to take a card from the draw pile, here and everywhere in Golf.
        return tr("Hint: draw")
    #: The rank is a card's, in any of its forms; the stack is a number from 1 to 7.
    return tr("Hint: play the {rank} from stack {stack}", **_play(table, move))


def peek(table: Table, move: str) -> str:
    if move == DRAW:
        #: Peek is the advice that looks at the hidden cards, as Hint does not.
        return tr("Peek: draw")
    return tr("Peek: play the {rank} from stack {stack}", **_play(table, move))


def _listed(names: list[Text]) -> Text:
    """The names joined by commas, in each of the forms that the names have."""
    forms = range(1, max(len(name.forms) for name in names) + 1)
    result = Text(", ".join(names))
    result.forms = [", ".join(format(name, str(form)) for name in names) for form in forms]
    result.english = ", ".join(name.english for name in names)
    result.again = lambda: _listed([name.again() for name in names])
    return result


def run(table: Table, moves: str) -> str:
    """
    >>> run(Table.deal(2), "3d"), run(Table.deal(2), "d")
    ('The Pro plays ace, then draws.', 'The Pro draws.')
    """
    plays, ranks = moves.removesuffix(DRAW), []
    for move in plays:
        table = table.play(move)
        ranks.append(rank_name(table.top))
    if not plays:
        #: The Pro is the computer's golf professional, who plays without seeing hidden cards.
        return tr("The Pro draws.")
    if len(plays) > _MOST_NAMED:
        #: A run is the cards played one after another between two draws.
        return tr(
            "The Pro plays a run of {n} card.|The Pro plays a run of {n} cards.", "", len(plays)
        )
    if plays == moves:
        #: Up to seven ranks, as "7, 8, queen". {ranks:2} gives each in its second form.
        return tr("The Pro plays {ranks}.", ranks=_listed(ranks))
    return tr("The Pro plays {ranks}, then draws.", ranks=_listed(ranks))


def strokes(amount: float, *, signed: bool = False) -> str:
    """
    >>> strokes(4.26), strokes(-0.04), strokes(0.5, signed=True), strokes(-1, signed=True)
    ('4.3', '0.0', '+0.5', '-1.0')
    """
    return "+" * (signed and amount >= 0.05) + figure(amount, 1)


def next_move(table: Table, move: str) -> str:
    if move == DRAW:
        #: The next move of a replay.
        return tr("Next: draw")
    return tr("Next: play the {rank} from stack {stack}", **_play(table, move))


def turning_point(table: Table, move: str) -> str:
    if move == DRAW:
        return tr("The win went when you chose to draw")
    played = _play(table, move)
    return tr("The win went when you chose to play the {rank} from stack {stack}", **played)


def better_move(table: Table, move: str, slip: int, slips: int) -> str:
    if move == DRAW:
        #: A slip is a mistake: "Slip 2 of 5".
        return tr("Slip {slip} of {slips}: better to draw", slip=slip, slips=slips)
    return tr(
        "Slip {slip} of {slips}: better to play the {rank} from stack {stack}",
        slip=slip,
        slips=slips,
        **_play(table, move),
    )


def best_score(score: int) -> str:
    """
    >>> best_score(-2), best_score(0), best_score(1)
    ('That is a win with 2 to spare', 'That is a win on the last card', 'That is 1 card left')
    """
    if score > 0:
        return tr("That is {n} card left|That is {n} cards left", "", score)
    if score:
        #: "To spare" counts the cards still in the draw pile at a win.
        return tr("That is a win with {n} to spare|That is a win with {n} to spare", "", -score)
    return tr("That is a win on the last card")
