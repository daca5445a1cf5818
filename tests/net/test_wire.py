import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtretro.net import wire

PLAIN = st.none() | st.booleans() | st.integers() | st.text(max_size=5)
VALUES = st.recursive(
    PLAIN,
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=6,
)
PIECES = [b"{", b"}", b"[", b"]", b'"a"', b":", b",", b"1", b'"', b"\\", b"\xff", b"null", b'{"a":']


def depth(value):
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(depth, value.values() if isinstance(value, dict) else value), default=0)


@settings(max_examples=40)
@given(VALUES)
def test_a_message_comes_back_unless_it_is_too_deep(value):
    message = {"a": value}
    if depth(message) <= 3:
        assert wire.decode(wire.encode(message)) == message
    else:
        with pytest.raises(wire.ProtocolError, match="too deeply"):
            wire.decode(wire.encode(message))


@given(st.binary() | st.lists(st.sampled_from(PIECES)).map(b"".join))
def test_any_bytes_are_a_message_or_are_refused(data):
    try:
        message = wire.decode(data)
    except wire.ProtocolError as error:
        assert error.text.startswith("a message")
    else:
        assert isinstance(message, dict) and message == json.loads(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"{}".ljust(4097), "too long"),
        (b'{"a":' + b"[" * 2000 + b"]" * 2000 + b"}", "too deeply"),
        (b"[]", "cannot be read"),
        ("{}".encode("utf-16"), "cannot be read"),
    ],
    ids=["long", "deep", "list", "utf-16"],
)
def test_the_cause_is_named(data, cause):
    with pytest.raises(wire.ProtocolError, match=cause):
        wire.decode(data)


def test_the_longest_message_passes():
    assert wire.decode(b"{}".ljust(4096)) == {}


@pytest.mark.parametrize(
    ("version", "said"), [(1, "older"), (3, "newer"), (True, "not qtretro"), ("1", "not qtretro")]
)
def test_another_version_is_named(version, said):
    assert said in wire.version_complaint(version)


def test_a_proof_holds_for_one_key_one_connection_and_one_side():
    key = "12" * 32
    proof = wire.proof(key, b"secret", by_host=True)
    assert wire.is_proof(proof, key, b"secret", by_host=True)
    assert not wire.is_proof(proof, key, b"secret", by_host=False)
    assert not wire.is_proof(proof, key, b"another", by_host=True)
    assert not wire.is_proof(proof, "34" * 32, b"secret", by_host=True)
    for rubbish in (None, 1, "é", "\ud800", [proof]):
        assert not wire.is_proof(rubbish, key, b"secret", by_host=True)
