"""A token survives what mail does to text, and nothing else passes for one."""

import textwrap
from base64 import b32encode
from dataclasses import replace
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtretro.core.messages import InputError
from qtretro.core.scores import clean_name
from qtretro.core.token import Token, Unpacker, find, pack

ANNS = Token("golf", 1, "0123456789abcdef", "Ann", "a" * 12, b"\x00moves\xff", sent=5000)
OLDER = replace(ANNS, body=b"older", sent=1000)
OURS = replace(ANNS, sender="Bo", sender_id="b" * 12, sent=9000)
WRITTEN = "qtretro-qz-1dahlegiiaaaaaapuvkvkvkvkviasgrlhrgv433yqabww65tfop7qfed3ckq-0qzend"


def is_name(text):
    try:
        return clean_name(text) == text
    except InputError:
        return False


tokens = st.builds(
    Token,
    st.sampled_from(["golf", "destroyer"]),
    st.integers(0, 15),
    st.binary(min_size=8, max_size=8).map(bytes.hex),
    st.text(min_size=1, max_size=20).filter(is_name),
    st.binary(min_size=6, max_size=6).map(bytes.hex),
    st.binary(max_size=120),
    st.integers(0, 2**42),
)


def quoted(token, marks="> ", width=30):
    return "".join(f"{marks}{line}\r\n" for line in textwrap.wrap(str(token), width))


def sealed(data, version="1"):
    """Any bytes with a right check, as docs/challenges.md describes it."""
    content = version + b32encode(data).decode().rstrip("=")
    check = b32encode(crc32(content.encode()).to_bytes(4)).decode()[:7]
    return f"qtretro-qz-{content}{check}-0qzend"


def test_the_written_form_never_changes():
    assert str(ANNS) == WRITTEN and find(WRITTEN) == ANNS


@given(
    tokens,
    st.sampled_from(["", ">", "> ", "> > ", ">>", "| ", " AB> ", "&gt; ", "\u200e> "]),
    st.integers(1, 80),
    st.sampled_from([str, str.upper, str.title, lambda text: text.replace("i", "İ")]),
    st.sampled_from(["", "\u200b", "\u00ad", "\ufeff", "\u2060", "\u00a0"]),
    st.text(max_size=40),
)
def test_it_is_found_whatever_a_mail_does(token, marks, width, case, unseen, around):
    assert set(str(token)) <= set("abcdefghijklmnopqrstuvwxyz0123456789-")
    text = unseen.join(case(quoted(token, marks, width)))
    assert find(f"On Monday qtretro 2.0 wrote:{around}\n{text}\n{around}") == token


def test_every_cut_is_refused_as_one():
    text = str(ANNS)
    for cut in range(len("qtretro-qz"), len(text) - len("0qzend")):
        for part in (text[:cut], text[cut:]):
            with pytest.raises(InputError, match="cut off"):
                find(f"Hello\n{part}\nYours, Ann")


def test_every_changed_lost_or_added_letter_is_refused():
    text = str(ANNS)
    for at in range(len("qtretro-qz-"), len(text) - len("-0qzend")):
        for other in {"", text[at] * 2, *"abcdefghijklmnopqrstuvwxyz0123456789"} - {text[at]}:
            with pytest.raises(InputError, match="changed on its way"):
                find(text[:at] + other + text[at + 1 :])


@pytest.mark.parametrize("marks", ["", "> ", "| "])
@pytest.mark.parametrize("old", [OLDER, OURS])
def test_a_reply_gives_its_own_token_and_not_the_one_that_it_quotes(old, marks):
    for text in (f"{ANNS}\n\n{quoted(old, marks)}", f"{quoted(old, marks)}\n{ANNS}"):
        assert find(text, OURS.sender_id) == ANNS
        assert find(textwrap.indent(text, "> "), OURS.sender_id) == ANNS


def test_a_broken_reply_is_not_taken_for_what_it_quotes():
    for quote in (quoted(OLDER), str(OURS)):
        with pytest.raises(InputError, match="cut off"):
            find(f"{str(ANNS)[:50]}\n{quote}", OURS.sender_id)
    assert find(f"{str(OLDER)[:50]}...\n{ANNS}") == ANNS


@given(st.binary(max_size=80).map(sealed) | st.text().map("qtretro-qz-{}-0qzend".format))
def test_anything_else_is_a_token_or_a_refusal(text):
    try:
        token = find(text)
    except InputError as error:
        assert error.text
    else:
        assert find(str(token)) == token


@pytest.mark.parametrize("name", ["", " ", "a\x00b", "\ud800"])
def test_a_right_check_does_not_pass_a_wrong_name(name):
    with pytest.raises(InputError, match="sender's name"):
        find(str(replace(ANNS, sender=name)))


def test_a_later_version_and_a_large_text_are_refused():
    with pytest.raises(InputError, match="later version"):
        find(sealed(b"whatever", "2"))
    assert find(f"{ANNS}".ljust(102_400)) == ANNS and find("No token here") is None
    for text in (f"{ANNS}".ljust(102_401), "я" * 60_000, "x" * 10**7):
        with pytest.raises(InputError, match="over 100 KB"):
            find(text)


@given(st.lists(st.integers(1, 99).flatmap(lambda n: st.tuples(st.integers(0, n - 1), st.just(n)))))
def test_packed_fields_come_back_and_no_more(fields):
    reader = Unpacker(pack(fields))
    assert [(reader.take(count), count) for _, count in fields] == fields
    reader.finish()
    with pytest.raises(InputError):
        reader.take(2)
