"""The rules of Golf."""

from dataclasses import dataclass
from enum import Enum

from qtretro.core.messages import IllegalMove, Text, tr
from qtretro.golf.model import board
from qtretro.golf.model.cards import ACE, KING, STACK_HEIGHT, STACKS, Card, shuffled

DRAW = "d"
PLAYS = tuple(str(number) for number in range(1, STACKS + 1))


class Rules(Enum):
    CLASSIC = "classic"
    """Nothing goes on a king."""
    QUEENS = "queens"
    """A queen may go on a king."""
    WRAP = "wrap"
    """A queen or an ace may go on a king, and a king on an ace."""

    def allow(self, rank: int, on: int) -> bool:
        if self is Rules.CLASSIC and on == KING:
            return False
        return abs(rank - on) == 1 or (self is Rules.WRAP and {rank, on} == {ACE, KING})

    @property
    def noun(self) -> str:
        """What a sentence calls them."""
        #: "classic", "queens" and "wrap" name Golf's three sets of rules: nothing goes on a king; a
        #: queen may; and the ranks wrap round from king to ace. Each is {rules} in sentences, and
        #: may have several forms. The first stands alone, in narrow columns.
        names = {Rules.CLASSIC: tr("classic"), Rules.QUEENS: tr("queens"), Rules.WRAP: tr("wrap")}
        return names[self]


@dataclass(frozen=True)
class Table:
    """A position. Moves are the keys that make them: "1" to "7" play a stack, and "d" draws."""

    stacks: tuple[tuple[Card, ...], ...]
    """The last card of each is the exposed one."""
    top: Card
    """The top of the played pile. The cards under it no longer matter."""
    talon: tuple[Card, ...]
    """The draw pile, in the order in which it is drawn."""
    rules: Rules = Rules.CLASSIC

    @classmethod
    def deal(cls, number: int, rules: Rules = Rules.CLASSIC) -> "Table":
        cards, dealt = tuple(shuffled(number)), STACKS * STACK_HEIGHT
        stacks = tuple(cards[stack:dealt:STACKS] for stack in range(STACKS))
        return cls(stacks, cards[dealt], cards[dealt + 1 :], Rules(rules))

    @classmethod
    def parse(cls, text: str | bytes, rules: Rules = Rules.CLASSIC) -> "Table":
        """Read board text. A ValueError gives the line and the cause."""
        return cls(*board.read(text), Rules(rules))

    def __str__(self) -> str:
        return board.write(self.stacks, self.top, self.talon)

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.stacks))

    @property
    def score(self) -> int:
        """Cards left in the stacks; for a win, minus those left to draw. Lower is better."""
        return self.cards_left or -len(self.talon)

    @property
    def is_won(self) -> bool:
        return not any(self.stacks)

    @property
    def is_over(self) -> bool:
        return not self.moves()

    @property
    def is_lost(self) -> bool:
        return self.is_over and not self.is_won

    def moves(self) -> list[str]:
        plays = [
            move
            for move, stack in zip(PLAYS, self.stacks, strict=True)
            if stack and self.rules.allow(stack[-1].rank, on=self.top.rank)
        ]
        return [*plays, DRAW] if self.talon and not self.is_won else plays

    def play(self, move: str) -> "Table":
        """The table after a move. An IllegalMove, which is a ValueError, says why not."""
        if self.is_won:
            raise IllegalMove(tr("The game is won"))
        if move in (DRAW, DRAW.upper()):
            if not self.talon:
                raise IllegalMove(tr("The draw pile is empty"))
            return Table(self.stacks, self.talon[0], self.talon[1:], self.rules)
        if move not in PLAYS:
            raise IllegalMove(
                tr("There is no move {move}: moves are '1' to '7', and 'd'", move=repr(move))
            )
        index = PLAYS.index(move)
        if not self.stacks[index]:
            raise IllegalMove(tr("Stack {stack} is empty", stack=move))
        *rest, card = self.stacks[index]
        if not self.rules.allow(card.rank, on=self.top.rank):
            raise IllegalMove(self._refusal(card))
        stacks = (*self.stacks[:index], tuple(rest), *self.stacks[index + 1 :])
        return Table(stacks, card, self.talon, self.rules)

    def _refusal(self, card: Card) -> str:
        if self.rules is Rules.CLASSIC and self.top.rank == KING:
            return tr("Nothing plays on a king")
        rank, top = rank_name(card.rank), rank_name(self.top.rank)
        if self.top.rank in (ACE, 8):
            #: Both are ranks of cards. English has "an" before ace and 8; translate this like its
            #: twin with "a".
            return tr("The {rank} does not go on an {top}", rank=rank, top=top)
        return tr("The {rank} does not go on a {top}", rank=rank, top=top)


def rank_name(rank: int) -> Text:
    """The rank as a message has it: "9", "10", "queen"."""
    return (
        #: The thirteen ranks of cards go into many sentences as {rank}. Give each the same forms in
        #: the same order, with the bare noun first, such as "Dame|die Dame|der Dame" and
        #: "7|die 7|der 7", and ask for one as {rank:2}.
        tr("ace"),
        *(tr("2", "rank of a card"), tr("3", "rank of a card"), tr("4", "rank of a card")),
        *(tr("5", "rank of a card"), tr("6", "rank of a card"), tr("7", "rank of a card")),
        *(tr("8", "rank of a card"), tr("9", "rank of a card"), tr("10", "rank of a card")),
        *(tr("jack"), tr("queen"), tr("king")),
    )[rank - 1]
