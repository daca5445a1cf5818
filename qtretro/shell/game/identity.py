"""The id by which friends know this player, whatever name they go by."""

import os
import re
from dataclasses import dataclass

from qtretro.core.messages import tr
from qtretro.core.record import Record, cannot_be
from qtretro.storage.store import Store


@dataclass(frozen=True)
class _Identity:
    id: str = ""

    def __post_init__(self) -> None:
        if not re.fullmatch("([0-9a-f]{12})?", self.id):
            raise cannot_be("id", self.id)


_IDENTITY = Record("identity", lambda: tr("the id by which your friends know you"), _Identity)


def known_id(store: Store) -> str:
    """The player's id, or nothing if they have never needed one."""
    return store.load(_IDENTITY).id


def own_id(store: Store) -> str:
    """Twelve random hex digits, made on first use. It is no secret, and so proves nothing."""
    if known := known_id(store):
        return known
    fresh = _Identity(os.urandom(6).hex())
    return store.update(_IDENTITY, lambda old: old if old.id else fresh).id
