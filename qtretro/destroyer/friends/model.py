"""The lines of Friends and Battles."""

from collections.abc import Iterable
from typing import NamedTuple

from qtretro.core.messages import tr
from qtretro.core.scores import shown_name
from qtretro.destroyer.model.friends import Friends
from qtretro.destroyer.model.game import Game
from qtretro.destroyer.model.rules import Side


class OpenBattle(NamedTuple):
    game: Game
    by_mail: bool
    move: Side


class Entry(NamedTuple):
    """A battle under way, or a friend who has none."""

    friend: str
    """Empty if the other player's id is not known yet."""
    name: str
    battle: OpenBattle | None = None

    @property
    def game_id(self) -> str:
        return self.battle.game.id if self.battle else ""


def entries(friends: Friends, battles: Iterable[OpenBattle]) -> list[Entry]:
    """Each friend's lines together. Those who wait for the player are first, the idle last."""
    battles = sorted(battles, key=lambda each: each.move is not Side.PLAYER)
    # A battle outlasts the loss of the settings, and with them of the list of friends.
    for game in (each.game for each in battles):
        if game.friend and game.names and game.friend not in friends.names:
            friends = friends.including(game.friend, game.names[1])
    groups: dict[str, list[Entry]] = {}
    for battle in battles:
        game = battle.game
        entry = Entry(game.friend, friends.shown(game.friend) or _stranger(game), battle)
        groups.setdefault(game.friend or game.id, []).append(entry)
    idle = (Entry(id, friends.shown(id)) for id in friends.names if id not in groups)
    busy = (entry for group in groups.values() for entry in group)
    return [*busy, *sorted(idle, key=lambda each: each.name.casefold())]


def _stranger(game: Game) -> str:
    if game.remote and game.names:
        return shown_name(game.names[1])
    #: In place of a friend's name: a fleet has been sent by mail, and nobody has answered.
    return tr("Not known yet")
