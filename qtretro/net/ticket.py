"""What is kept of a meeting, so that the same two can meet again."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Ticket:
    key: str = field(repr=False)
    """32 bytes in hex, which both sides hold. It is never exported or printed."""
    is_host: bool
    address: str = ""
    """On the same network: the host's port, or for the guest HOST:PORT."""
    server: str = ""
    """By code: the mailbox server's URL."""
    mailbox: str = ""
