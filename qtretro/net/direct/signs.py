"""Signs by which friends know a waiting host. To anybody else each is new, and means nothing."""

import hmac
import secrets
from collections.abc import Iterable

from qtretro.net.ticket import Ticket

_SALT, _TAG = 16, 8
_MOST = 24
"""As many as fit in a DNS-SD property."""


def sign_for(tickets: Iterable[Ticket]) -> str:
    salt = secrets.token_hex(_SALT // 2)
    return salt + "".join(_tag(each, salt) for each in list(tickets)[-_MOST:])


def is_for(sign: object, ticket: Ticket) -> bool:
    """It only says whom to call. The proofs are given in the call.

    >>> ann, bob = Ticket("12" * 32, False), Ticket("34" * 32, False)
    >>> is_for(sign_for([ann]), ann), is_for(sign_for([ann]), bob), is_for(None, bob)
    (True, False, False)
    """
    return isinstance(sign, str) and _tag(ticket, sign[:_SALT]) in sign[_SALT:]


def _tag(ticket: Ticket, salt: str) -> str:
    return hmac.new(bytes.fromhex(ticket.key), f"sign{salt}".encode(), "sha256").hexdigest()[:_TAG]
