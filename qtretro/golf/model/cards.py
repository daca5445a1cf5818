"""Playing cards, and the numbered shuffle."""

from enum import Enum
from typing import NamedTuple

from qtretro.core.messages import InputError, tr

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
STACKS, STACK_HEIGHT, TALON_SIZE = 7, 5, 16
LAST_DEAL = 2**31 - 1

_LETTERS = "A23456789TJQK"


class Suit(Enum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king), and a suit.

    >>> str(Card(10, Suit.HEARTS))
    'TH'
    """

    rank: int
    suit: Suit

    def __str__(self) -> str:
        return _LETTERS[self.rank - 1] + self.suit.value


DECK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in Suit)


def parse_deal(text: str) -> int:
    """A deal number as it was typed, or an InputError that gives the range."""
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) < 20 and 1 <= int(digits) <= LAST_DEAL):
        raise InputError(
            tr(
                "a deal is a whole number from 1 to {last}, not {typed}",
                last=LAST_DEAL,
                typed=repr(text[:24]),
            )
        )
    return int(digits)


def shuffled(deal: int) -> list[Card]:
    """The deck in the order of a numbered deal, numbered as KPatience numbers them."""
    if not 1 <= deal <= LAST_DEAL:
        raise ValueError(f"There is no deal {deal}: deals run from 1 to {LAST_DEAL}")
    deck, dealt, state = list(DECK), [], deal
    while deck:
        state = (state * 214013 + 2531011) % 2**31
        pick = (state >> 16) % len(deck)
        deck[pick], deck[-1] = deck[-1], deck[pick]
        dealt.append(deck.pop())
    return dealt
