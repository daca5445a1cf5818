"""Golf's sentences that depend on a card, a move or a score."""

from qtretro.core.ledger.result import Result
from qtretro.core.messages import Text, capitalised, tr
from qtretro.golf.model.cards import ACE, JACK, KING, Card, Suit
from qtretro.golf.model.game import Game, Setup
from qtretro.golf.model.rules import DRAW, PLAYS, Rules, Table, rank_name
from qtretro.golf.model.win import Win
from qtretro.shell.game.figures import figure

_MOST_NAMED = 7


def card_name(card: Card) -> str:
    """`Card.name`, in the player's language."""
    #: "two" to "ten" are ranks of cards, as nouns. They go only into "{rank} of clubs" and its
    #: like, which a screen reader says.
    low = tr("two"), tr("three"), tr("four"), tr("five"), tr("six")
    pips = *low, tr("seven"), tr("eight"), tr("nine"), tr("ten")
    rank = pips[card.rank - 2] if ACE < card.rank < JACK else rank_name(card)
    match card.suit:
        case Suit.CLUBS:
            #: A card's name, for a screen reader. It and the other three suits may have several
            #: forms.
            return tr("{rank} of clubs", rank=rank)
        case Suit.DIAMONDS:
            return tr("{rank} of diamonds", rank=rank)
        case Suit.HEARTS:
            return tr("{rank} of hearts", rank=rank)
        case Suit.SPADES:
            return tr("{rank} of spades", rank=rank)


def deal_name(setup: Setup) -> str:
    if setup.rules is Rules.CLASSIC:
        #: A deal is one shuffle of the cards, known by its number.
        return tr("Deal {deal}", deal=setup.deal) if setup.deal else tr("Pasted")
    if setup.deal:
        return tr("Deal {deal}, {rules}", deal=setup.deal, rules=setup.rules.noun)
    #: On the status line, like "Pasted": a deal that came from the clipboard, and its rules.
    return tr("Pasted, {rules}", rules=setup.rules.noun)


def need_to_draw(table: Table) -> str:
    """Nothing, if a card can be played or none drawn."""
    if table.moves() != [DRAW]:
        return ""
    if table.top.rank == KING and table.rules is Rules.CLASSIC:
        return tr("Nothing plays on a king: draw a card")
    return tr("Nothing fits: draw a card")


def praise(win: Win, earlier: Win | None) -> str:
    """`earlier` is the same player's win on that deal, if it is as good."""
    if not earlier:
        return tr("Your win on deal {deal} makes the Top 10!", deal=win.deal)
    if earlier.standing == win.standing:
        return tr("This equals your best on deal {deal}.", deal=win.deal)
    return tr("Your best on deal {deal} still stands.", deal=win.deal)


def cards_left(count: int) -> str:
    return tr("{n} card left|{n} cards left", "", count)


def to_draw(count: int) -> str:
    #: Cards left in the draw pile. Up to 26 letters.
    return tr("{n} to draw|{n} to draw", "", count) if count else tr("None to draw")


def option_chosen(name: str, value: object) -> str:
    if isinstance(value, Rules):
        return capitalised(tr("{rules} rules, from the next deal", rules=value.noun))
    labels = {
        "sound": tr("Sound"),
        "four_colours": tr("Four-colour suits"),
        "local_letters": tr("Local card letters"),
        "title_screen": tr("Title screen"),
        "can_i_win": tr("Can I still win"),
        #: The name of the panel that counts the cards still to be drawn.
        "cards_gone": tr("Cards gone"),
    }
    label = labels[name]
    if value:
        #: Never "yes": the option may be "Can I still win", and that would answer it. Choose words
        #: that need not agree with the option, which may also be "Sound" or "Cards gone".
        return tr("{option}: switched on", option=label)
    #: Never "no": the option may be "Can I still win", and that would answer it.
    return tr("{option}: switched off", option=label)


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
    """With commas, and in each of the forms that the names have."""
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


def game_over(game: Game) -> str:
    score = game.table.score
    if score > 0:
        ending = tr("Game over: {n} card left|Game over: {n} cards left", "", score)
    elif score:
        ending = tr(
            "Game over: a win with {n} to spare|Game over: a win with {n} to spare", "", -score
        )
    else:
        ending = tr("Game over: a win on the last card")
    #: The sentence is one of those that start "Game over:".
    return ending if game.is_recorded else tr("{sentence} (not recorded)", sentence=ending)


def retry(first: Result) -> str:
    if first.day:
        #: On the status line, while a game is played on after its end. Keep the three short.
        return tr("Retry: the day keeps your first score, {score}", score=first.score)
    if first.round:
        return tr("Retry: the hole keeps your first score, {score}", score=first.score)
    return tr("Retry: your first score, {score}, stands", score=first.score)


def victory(spare: int) -> str:
    if spare:
        return tr("With {n} card to spare|With {n} cards to spare", "", spare)
    return tr("On the very last card")
