"""Board text, as people type it and save it."""

import re
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtretro.core.messages import InputError, use_translator
from qtretro.golf import Table, solve
from qtretro.golf.model.cards import parse_deal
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


def parse(lines):
    return Table.parse(lines.replace("/", "\n"))


@pytest.mark.parametrize(
    ("lines", "score"),
    [
        ("Foundations: 5D/Talon: 9C/4C//3H/2S//KD/QH", 2),
        ("Foundations: 5D/4C/3H/2S/AS/8D/KD/QH", 3),
    ],
)
def test_a_game_under_way_in_another_program_is_solved(lines, score):
    assert solve(parse(lines)).score == score


RESAVED = {
    "as written": str,
    "CRLF": SPELLINGS["CRLF"],
    "CR": SPELLINGS["CR"],
    "trailing spaces": SPELLINGS["trailing spaces"],
    "blank lines before and after": lambda text: f"\n\n{text}\n\n",
    "comments": lambda text: "# A game\n\n" + text.replace("\n", "\n# note\n"),
}


@pytest.mark.parametrize("change", RESAVED)
@pytest.mark.parametrize(
    ("headings", "talon"),
    [
        pytest.param("Foundations: TH\nTalon: 8H 2C\n", 2, id="KPatience"),
        pytest.param("Foundations: TH\nTalon: \n", 0, id="KPatience, all drawn"),
        pytest.param("Talon: 8H 2C\nFoundations: TH\n", 2, id="PySolFC"),
        pytest.param("Foundations: TH\n", 0, id="PySolFC, all drawn"),
    ],
)
def test_any_stacks_may_be_blank_lines(headings, talon, change):
    dealt = Table.deal(1)
    for stacks in product(*(((), stack[:2]) for stack in dealt.stacks)):
        text = headings + "".join(" ".join(map(str, stack)) + "\n" for stack in stacks)
        expected = replace(dealt, stacks=stacks, talon=dealt.talon[:talon])
        assert Table.parse(RESAVED[change](text)) == expected


@pytest.mark.parametrize(
    ("lines", "stacks"),
    [
        ("Talon:/Foundations: 5D//4C//:/3H/2S//:/KD/QH//", "4C : 3H 2S : KD QH"),
        ("Talon:/Foundations: 5D/4C/:/3H/2S//KD/QH/", "4C : 3H 2S : KD QH"),
        ("Talon://Foundations: 5D/4C//3H/2S/AS/KD/QH/", "4C : 3H 2S AS KD QH"),
        ("Talon:/Foundations: 5D/4C////3H/2S/AS/KD/QH/", "4C : 3H 2S AS KD QH"),
        ("/4C//3H/2S/KD/QH/Talon:/Foundations: 5D//", ": 4C : 3H 2S KD QH"),
        ("Foundations: 5D/4C//3H/2S/AS/KD/QH/Talon://", "4C : 3H 2S AS KD QH"),
    ],
)
def test_blank_lines_that_can_be_read_only_one_way(lines, stacks):
    assert str(parse(lines)).splitlines() == ["Talon:", "Foundations: 5D", *stacks.split()]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("Foundations: 5D//4C//3H/2S/AS/KD/QH/", "not clear which stacks are empty"),
        ("Foundations: 5D/4C//3H/2S//AS/KD/QH/", "not clear which stacks are empty"),
        ("/4C/3H/2S/AS/KD/QH//Foundations: 5D/", "not clear which stacks are empty"),
        ("Foundations: 5D/4C/3H//////".replace("/", "//"), "not clear which stacks are empty"),
        ("Foundations: 5D/4C/3H/2S/AS/KD/QH/", "this has 6"),
        ("Foundations: 5D/4C/3H/2S/AS/KD/QH/  \x1a", "this has 6"),
        ("Foundations: 5D/4C/3H/# empty/2S/AS/KD/QH/", "this has 6"),
        ("/Talon://Foundations: 5D/4C/3H/2S/AS/KD/QH/", "this has 6"),
        ("Foundations: 5D/4C//3H/2S/AS/KD/", "this has 5"),
    ],
)
def test_which_stack_is_empty_is_never_guessed(lines, cause):
    with pytest.raises(InputError, match=f"{cause}.*a line holding only ':'"):
        parse(lines)


def test_the_talon_may_be_left_out_only_once_a_card_is_played():
    text = DEAL_1.split("\n", 1)[1]
    assert Table.parse(text.replace(" 4S", "")).talon == ()
    with pytest.raises(InputError, match="The line that starts 'Talon:' is missing"):
        Table.parse(text)


@pytest.fixture
def brackets():
    """A language in which each text is its English in brackets."""
    use_translator(lambda context, text, note, count: f"[{text.split('|')[-1]}]")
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
