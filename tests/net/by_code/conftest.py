import pytest

from qtretro.net.by_code import calling, lobby, pairing, timers
from tests.net.by_code.kit import Players
from tests.net.by_code.mailbox import MailboxServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with MailboxServer(tmp_path_factory.mktemp("mailbox")) as server:
        yield server


@pytest.fixture
def players(qapp, server, monkeypatch):
    monkeypatch.setattr(timers, "FIRST_RETRY_MS", 10)
    monkeypatch.setattr(timers, "LAST_RETRY_MS", 100)
    monkeypatch.setattr(pairing, "NOBODY_MS", 10)
    with Players(server.url) as players:
        yield players


@pytest.fixture
def impatient(monkeypatch):
    """The peer is soon missed, and the next address soon tried."""
    monkeypatch.setattr(lobby, "UNANSWERED_MS", 20)
    monkeypatch.setattr(calling, "NEXT_ADDRESS_MS", 100)
