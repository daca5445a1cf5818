"""Which addresses a player's choice of server stands for. It loads no Qt and no socket."""

from urllib.parse import urlsplit

PUBLIC = "public"
"""How a ticket names the public server, so that it follows that server to a new address."""
PUBLIC_ADDRESSES = ("wss://relay.magic-wormhole.io/v1", "ws://relay.magic-wormhole.io:4000/v1")
_ONCE_STORED = "ws://relay.magic-wormhole.io:4000/v1"


def is_public(server: str) -> bool:
    return server in ("", PUBLIC, _ONCE_STORED, *PUBLIC_ADDRESSES)


def addresses_of(server: str) -> tuple[str, ...]:
    """The URLs to try, in order."""
    return PUBLIC_ADDRESSES if is_public(server) else (server,)


def host_of(server: str) -> str:
    """What to call the server on the screen.

    >>> host_of(""), host_of("ws://[::1]:4000/v1"), host_of("ws://[")
    ('relay.magic-wormhole.io', '::1', 'ws://[')
    """
    try:
        return urlsplit(addresses_of(server)[0]).hostname or server
    except ValueError:
        return server
