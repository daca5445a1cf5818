"""KNavalBattle's XML, as it sends it and as nothing should."""

from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtretro.net.knavalbattle.kmessage import (
    LONGEST,
    Field,
    KMessage,
    MessageType,
    Splitter,
    decode,
    encode,
)
from qtretro.net.wire import ProtocolError

# Captured from Debian's 22.12.3.
CHAT = (
    b'<!DOCTYPE kmessage>\n<kmessage>\n <msgtype type="Chat">8</msgtype>\n'
    b" <chat>\xc3\xbc&lt;b> \xf0\x9f\x98\x80 z</chat>\n <nickname>Kay</nickname>\n</kmessage>\n"
)
HEARD = KMessage(8, (Field("chat", "ü<b> 😀 z"), Field("nickname", "Kay")))
TEXTS = st.text(st.characters(exclude_categories=("Cc", "Cs", "Cn")))
SCRAPS = st.sampled_from(
    [
        *(b"<kmessage>", b"</kmessage>", b"<msgtype>4</msgtype>", b"<msgtype>", b"</msgtype>"),
        *(b"<a>", b"</a>", b"<a/>", b"<a b='c' b='d'/>", b"<a:b xmlns:a='c'/>", b"<", b">"),
        *(b"<!DOCTYPE kmessage>", b"<!DOCTYPE a [<!ENTITY e 'x'>]>", b"<?xml version='1.0'?>"),
        *(b"&e;", b"&#0;", b"&#xd800;", b"&amp;", b"<![CDATA[", b"]]>", b"\xff\xfe", b"\0", b"7"),
    ]
) | st.binary(max_size=6)


def wrapped(inner):
    return b"<kmessage><msgtype>8</msgtype>" + inner + b"</kmessage>"


@given(st.lists(st.integers(0, 3 * len(CHAT))))
def test_messages_are_whole_wherever_the_stream_is_cut(cuts):
    stream, splitter, cuts = CHAT * 3, Splitter(), sorted(cuts)
    pieces = [stream[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    assert [each for piece in pieces for each in splitter.feed(piece)] == [HEARD] * 3


@given(TEXTS, TEXTS)
def test_text_stays_text_for_us_and_for_another_parser(text, attribute):
    message = KMessage(MessageType.CHAT, (Field("chat", f"</kmessage><!{text}", {"a": attribute}),))
    assert list(Splitter().feed(encode(message))) == [message]
    chat = ElementTree.fromstring(encode(message)).find("chat")
    assert (chat.text, chat.get("a")) == (f"</kmessage><!{text}", attribute)


@given(st.lists(SCRAPS, max_size=12).map(b"".join), st.integers(0, len(CHAT)), st.integers(0, 9))
def test_anything_is_read_or_refused(scraps, at, cut):
    for stream in scraps, wrapped(scraps), CHAT[:at] + scraps + CHAT[at + cut :]:
        try:
            messages = list(Splitter().feed(stream))
        except ProtocolError as error:
            assert str(error).startswith("a message")
        else:
            assert len(messages) == stream.count(b"</kmessage>")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<!DOCTYPE kmessage [<!ENTITY e 'x'>]>" + wrapped(b"<chat>&e;</chat>"), "cannot be read"),
        (b"<\0!DOCTYPE kmessage [<\0!ENTITY e 'x'>]>" + wrapped(b"<a>&e;</a>"), "cannot be read"),
        (b"<!DOCTYPE kmessage SYSTEM 'none.dtd'>" + wrapped(b""), "cannot be read"),
        (wrapped(b"<chat>&e;</chat>"), "cannot be read"),
        (wrapped(b"<chat>"), "cannot be read"),
        (b"<kmessage></kmessage>", "cannot be read"),
        (b"<kmessage><msgtype>" + b"9" * 5000 + b"</msgtype></kmessage>", "cannot be read"),
        (b"GET / HTTP/1.1", "cannot be read"),
        (wrapped(b"<a>" * 9000), "nested too deeply"),
        (wrapped(b"<a/>" * 32), "too long"),
        (wrapped(b"<a>" + b"x" * LONGEST + b"</a>"), "too long"),
    ],
    ids=range(11),
)
def test_what_is_past_a_limit_is_refused(data, cause):
    with pytest.raises(ProtocolError, match=cause):
        list(Splitter().feed(data))


def test_a_message_with_no_end_is_refused_at_the_limit():
    splitter = Splitter()
    assert not list(splitter.feed(b"<" + b"x" * (LONGEST - 1)))
    with pytest.raises(ProtocolError, match="too long"):
        list(splitter.feed(b"x"))


def test_a_pasted_control_character_does_not_end_the_game():
    assert decode(wrapped(b"<chat>a\x1bb</chat>")).text("chat") == "ab"
