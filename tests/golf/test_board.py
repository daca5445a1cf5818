"""Board text, as people type it and save it."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtretro.golf import Table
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


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("QH 4S", "QH 4H", "Line 9: 4H is repeated; it is already on line 3"),
        ("2D KD", "2D KX", "Line 4: unknown card 'KX'"),
        ("QH 4S\n", "QH\n4S\n", "Line 10: this is an eighth stack"),
        ("4H\n2D", "4H 2D\n", "Line 3: a stack has at most 5 cards, not 6"),
        ("Foundations: TH\n", "", "'Foundations:' is missing"),
        ("7C QC JS QH 4S\n", "", "this has 6"),
        (DEAL_1, " \n", "empty"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    with pytest.raises(ValueError, match=message):
        Table.parse(DEAL_1.replace(old, new))


def test_the_limit_is_64_kb():
    assert Table.parse(DEAL_1.ljust(65536)) == Table.deal(1)
    with pytest.raises(ValueError, match="at most 64 KB"):
        Table.parse(DEAL_1.ljust(65537))


@settings(max_examples=500)
@given(st.lists(st.tuples(st.integers(0, 200), st.integers(0, 9), st.binary(max_size=4))))
def test_damaged_text_is_refused_or_is_a_sound_position(edits):
    data = DEAL_1.encode()
    for at, cut, new in edits:
        data = data[:at] + new + data[at + cut :]
    try:
        table = Table.parse(data)
    except ValueError as error:
        assert type(error) is ValueError and len(str(error).splitlines()) == 1
    else:
        cards = [table.top, *table.talon, *(card for stack in table.stacks for card in stack)]
        assert len(set(cards)) == len(cards) and Table.parse(str(table)) == table
