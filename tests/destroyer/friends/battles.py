"""Battles with friends as they are stored, made without a link."""

from dataclasses import replace

from qtretro.destroyer import Cell
from qtretro.destroyer.model.game import Game
from qtretro.destroyer.model.remote import Remote
from qtretro.destroyer.model.rules import Against, Rules, Side
from qtretro.destroyer.session import DestroyerSession
from tests.destroyer.captain import FLEET

BO, CY, OTHER_BO = "b0" * 6, "c1" * 6, "b2" * 6


def battle(
    id: str, friend: str, name: str = "Bo", *, move: Side = Side.PLAYER, ending: str = ""
) -> Game:
    """After one miss by the player. It may end as "won", "lost", "draw" or "abandoned"."""
    rules = Rules(against=Against.REMOTE)
    remote = Remote(True, rules, "{}", "5a" * 16, is_sealed=True, their_seal="")
    game = Game(id, 1, FLEET, names=("Ann", name), remote=remote, friend=friend).start(rules)
    game = game.fire(Cell.parse("J1"))
    assert game.history
    game = replace(game, history=game.history.play("=miss"))
    game = game.fire(Cell.parse("J1")) if move is Side.PLAYER else game
    return replace(
        game,
        remote=replace(remote, they_resigned=ending in ("won", "draw")),
        given_up=ending in ("lost", "draw"),
        abandoned=ending == "abandoned",
    )


class StandIn:
    """A way to play that notes what it is asked. Battles whose ids begin "mail" are by mail."""

    def __init__(self, session: DestroyerSession, asked: list[object], *, by_mail: bool) -> None:
        self._session, self._asked, self.by_mail = session, asked, by_mail

    def _note(self, *what):
        self._asked.append(("mail" if self.by_mail else "live", *what))

    def whose_move(self, game):
        return game.turn if game.id.startswith("mail") == self.by_mail else None

    def carry_on(self, game):
        self._note("carry on", game.id)

    def may_abandon(self, game):
        return True

    def abandon(self, game):
        self._session.save_other(replace(game, abandoned=True))

    def can_begin(self, friend):
        return True

    def begin(self, friend):
        self._note("begin", friend)

    def forget(self, friend):
        self._note("forget", friend)
