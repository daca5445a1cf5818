"""Board text, as people type it and save it."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtretro.core.messages import InputError, use_translator
from qtretro.golf import Table
from qtretro.golf.cards import parse_deal
from tests.golf.lines import DEAL_1

SIGNS = dict(zip("CDHS", "♣♦♥♠", strict=True))
SPELLINGS = {
    "tens": lambda text: re.sub(r"\bT([CDHS])\b", r"10\1", text),
    "lower case": str.lower,
    "upper case": str.upper,
    "suit signs": lambda text: re.sub(r"\b(\w\w?)([CDHS])\b", lambda m: m[1] + SIGNS[m[2]], text),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "colons": lambda text: re.sub(r"(?m)^(?=\w\w )", ": ", text),
    "no last newline": str.rstrip,
}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_each_spelling_reads_the_same(spelling):
    text = SPELLINGS[spelling](DEAL_1)
    assert text != DEAL_1 and Table.parse(text) == Table.deal(1)


@given(st.lists(st.sampled_from(list(SPELLINGS)), unique=True), st.sampled_from(ENCODINGS))
def test_so_does_any_mixture_in_any_encoding(spellings, encoding):
    text = DEAL_1
    for spelling in spellings:
        text = SPELLINGS[spelling](text)
    assert Table.parse(text.encode(encoding)) == Table.deal(1)


@pytest.fixture
def brackets():
    """A language in which each text is its English in brackets."""
    use_translator(lambda text, note, count: f"[{text.split('|')[-1]}]")
    yield
    use_translator()


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("QH 4S", "QH 4H", 9, "4H is repeated; it is already on line 3"),
        ("2D KD", "2D {X}", 4, "unknown card '{X}'; cards look like AS, 7D, TH or 10H"),
        ("QH 4S\n", "QH\n4S\n", 10, "this is an eighth stack, and Golf has 7"),
        ("4H\n2D", "4H 2D\n", 3, "a stack has at most 5 cards, not 6"),
        ("6H\n", "6H 4S\n", 1, "the talon has at most 16 cards, not 17"),
        ("Foundations:", "Talon:", 2, "this is a second 'Talon:' line"),
        (": TH", ":", 2, "'Foundations:' takes one card, the top of the played pile"),
        ("Foundations: TH\n", "", None, "The line that starts 'Foundations:' is missing"),
        (
            "7C QC JS QH 4S\n",
            "",
            None,
            "Golf has 7 stacks, and this has 6. An empty stack is a line holding only ':'",
        ),
        (DEAL_1, " \n", None, "The board text is empty"),
    ],
)
def test_a_fault_is_named_with_its_line_in_both_languages(brackets, old, new, line, cause):
    with pytest.raises(InputError) as refusal:
        Table.parse(DEAL_1.replace(old, new))
    assert str(refusal.value) == (f"Line {line}: {cause}" if line else cause)
    assert refusal.value.text == (f"[Line {line}: [{cause}]]" if line else f"[{cause}]")


def test_so_is_a_wrong_deal_number(brackets):
    with pytest.raises(InputError) as refusal:
        parse_deal("0")
    english = "a deal is a whole number from 1 to 2147483647, not '0'"
    assert (str(refusal.value), refusal.value.text) == (english, f"[{english}]")


def test_the_limit_is_64_kb():
    assert Table.parse(DEAL_1.ljust(65536)) == Table.deal(1)
    with pytest.raises(InputError, match="at most 64 KB"):
        Table.parse(DEAL_1.ljust(65537))


@settings(max_examples=500)
@given(st.lists(st.tuples(st.integers(0, 200), st.integers(0, 9), st.binary(max_size=4))))
def test_damaged_text_is_refused_or_is_a_sound_position(edits):
    data = DEAL_1.encode()
    for at, cut, new in edits:
        data = data[:at] + new + data[at + cut :]
    try:
        table = Table.parse(data)
    except InputError as error:
        assert len(str(error).splitlines()) == 1
    else:
        cards = [table.top, *table.talon, *(card for stack in table.stacks for card in stack)]
        assert len(set(cards)) == len(cards) and Table.parse(str(table)) == table
