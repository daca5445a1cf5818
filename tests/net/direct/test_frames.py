"""The parsers of a direct link, against any bytes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtretro.core.messages import InputError
from qtretro.net import addresses
from qtretro.net.direct.frames import Frames
from qtretro.net.wire import ProtocolError
from tests.net.direct.peers import GREETING, frame

MESSAGES = st.lists(st.binary(max_size=60), min_size=1, max_size=5)


def agreed():
    host, guest = Frames(is_host=True), Frames(is_host=False)
    guest.feed(host.opening())
    assert guest.agree()
    host.feed(guest.opening() + guest.answer())
    assert host.agree()
    return host, guest


def read(frames, data, step, taken):
    for start in range(0, len(data), step):
        frames.feed(data[start : start + step])
        if frames.agree():
            taken += iter(frames.take, None)
    return taken


@given(MESSAGES, st.integers(1, 50))
def test_it_does_not_matter_where_the_stream_is_cut(messages, step):
    host, guest = Frames(is_host=True), Frames(is_host=False)
    read(guest, host.opening(), step, [])
    stream = guest.opening() + guest.answer() + b"".join(map(guest.seal, messages))
    assert read(host, stream, step, []) == messages
    assert host.words(host.word_key) == guest.words(host.word_key)


@given(
    st.booleans(),
    st.sampled_from([b"", GREETING[:7], GREETING]),
    st.lists(
        st.binary(max_size=9)
        | st.sampled_from([0, 16, 32, 64]).flatmap(
            lambda size: st.binary(min_size=size, max_size=size).map(frame)
        )
    ),
    st.integers(1, 200),
)
def test_any_handshake_is_refused_or_awaited_and_yields_no_message(is_host, start, parts, step):
    taken = []
    try:
        read(Frames(is_host=is_host), start + b"".join(parts), step, taken)
    except InputError as error:
        assert error.text
    assert taken == []


@given(MESSAGES, st.integers(0, 10**6), st.integers(1, 255))
def test_nothing_is_delivered_from_a_changed_byte_on(messages, place, change):
    host, guest = agreed()
    sealed = [guest.seal(each) for each in messages]
    stream = bytearray(b"".join(sealed))
    place %= len(stream)
    stream[place] ^= change
    taken = []
    with pytest.raises(ProtocolError):
        read(host, bytes(stream) + bytes(4200), 5000, taken)
    whole = sum(len(b"".join(sealed[: n + 1])) <= place for n in range(len(sealed)))
    assert taken == messages[:whole]


def test_a_frame_cannot_be_sent_back_to_its_sender():
    host, _ = agreed()
    with pytest.raises(ProtocolError):
        read(host, host.seal(b"{}"), 100, [])


def test_each_meeting_has_its_own_key_and_words():
    hosts = [agreed()[0] for _ in range(20)]
    assert len({each.ticket_key() for each in hosts}) == 20
    assert len({each.words(each.word_key) for each in hosts}) > 15


@given(st.ip_addresses().map(str) | st.sampled_from(["den", "den.local"]), st.integers(1, 65535))
def test_an_address_reads_back(host, port):
    for usual in (port, 80):
        assert addresses.split(addresses.joined(host, port, usual), usual) == (host, port)


@given(st.text("a1:.[]%é ٣", max_size=12))
def test_any_text_is_an_address_or_is_refused(text):
    try:
        host, port = addresses.split(text, 80)
    except InputError:
        return
    assert host and host in text and 0 < port < 65536
