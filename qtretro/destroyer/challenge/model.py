"""The course of a battle by mail, and of a hunt for a fleet that a friend has fired at too.

Neither side's shots depend on the other's, so the hunter's can all be fired first.
"""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from qtretro.core.messages import IllegalMove, InputError, tr
from qtretro.core.token import challenge_id, impossible
from qtretro.destroyer.model.battle import Battle
from qtretro.destroyer.model.board.chart import Chart
from qtretro.destroyer.model.board.fleet import Fleet
from qtretro.destroyer.model.board.grid import Cell
from qtretro.destroyer.model.game import Game
from qtretro.destroyer.model.mail import Mail, Rival, chart_of
from qtretro.destroyer.model.match import Pair
from qtretro.destroyer.model.rules import Against, Mode, Rules, Side

Shots = tuple[str, ...]


class DayScore(NamedTuple):
    """A day's result, as it is sent."""

    day: date
    shots: Shots
    helped: bool


class FleetScore(NamedTuple):
    """The fleet of a finished battle, and the sender's shots at it."""

    rules: Rules
    fleet: Fleet
    shots: Shots
    helped: bool


class Opening(NamedTuple):
    """The first message of a battle by mail. Its rules are as the sender sees them."""

    rules: Rules
    fleet: Fleet


class Answer(NamedTuple):
    """The second message."""

    to: str
    """The id of the player who sent the first."""
    proof: str
    """Of the rules and the fleet that were hunted."""
    fleet: Fleet
    shots: Shots


class Ending(NamedTuple):
    """The last message."""

    to: str
    proof: str
    """Of the answer that was fought."""
    shots: Shots
    landed: int
    """How many of the hunter's shots had been fired by the end."""
    given_up: bool
    sequel: Opening | None = None


class Attempt(NamedTuple):
    """How one player did against a fleet."""

    shots: int
    sank: bool
    helped: bool

    @classmethod
    def of(cls, chart: Chart, helped: bool) -> "Attempt":
        return cls(len(chart.answers), chart.all_sunk, helped)

    @property
    def mark(self) -> tuple[bool, int]:
        """Lower is better. All who let the fleet get away are level."""
        return not self.sank, self.shots * self.sank


Letter = DayScore | FleetScore | Opening | Answer | Ending


def battle_id(challenge: str, friend: str = "") -> str:
    """With no friend, that of the fleet which waits for answers."""
    return f"mail-{challenge}-{friend}".removesuffix("-")


def sequel_of(challenge: str, hunter: str) -> str:
    """The id of the challenge that a battle's last message may carry."""
    return challenge_id("sequel", challenge, hunter)


def mail_rules(rules: Rules) -> Rules:
    if rules.mode is Mode.BLIND_SALVO:
        raise IllegalMove(
            tr(
                "Blind salvo cannot be played by mail: how many shots you call at once depends on "
                "your friend's hits. Choose another rule in Options, Variant."
            )
        )
    return Rules(
        Rules().skill, rules.first_shot, rules.hits, rules.mode, Against.MAIL, rules.variant
    )


def turned(rules: Rules) -> Rules:
    """As the other player sees them."""
    return replace(rules, first_shot=rules.first_shot.other)


def shots_of(game: Game, side: Side = Side.PLAYER) -> Shots:
    return tuple(str(cell) for cell, _ in _battle(game).chart(side).answers)


def invited(challenge: str, opening: Opening, friend: str, names: Pair, seed: int) -> Game:
    """The hunter's game, before they have set up."""
    mail = Mail(challenge, turned(mail_rules(opening.rules)), str(opening.fleet))
    empty = Fleet((), opening.rules.variant)
    return Game(battle_id(challenge, friend), seed, empty, names=names, friend=friend, mail=mail)


def opening_of(game: Game) -> Opening:
    """The first message, from either player's game."""
    mail = _mail(game)
    if not mail.quarry:
        return Opening(mail.rules, game.fleet)
    return Opening(turned(mail.rules), Fleet.parse(mail.quarry, mail.rules.variant))


def answer_of(game: Game) -> Answer:
    """From a hunt that has ended."""
    return Answer(game.friend, _proof(opening_of(game)), game.fleet, shots_of(game))


def fought(sent: Game, answer: Answer, friend: str, names: Pair, seed: int) -> Game:
    """The battle of the one who `sent` a fleet, before its first shot."""
    first = _mail(sent)
    if answer.proof != _proof(opening_of(sent)) or answer.fleet.variant != sent.fleet.variant:
        raise InputError(tr("That message answers a different fleet from the one that you sent."))
    is_sunk = hunted(sent.fleet, answer.shots).all_sunk
    mail = Mail(first.challenge, first.rules, hunt=answer.shots, hunt_given_up=not is_sunk)
    game = Game(battle_id(mail.challenge, friend), seed, sent.fleet, answer.fleet, names=names)
    return replace(game, friend=friend, mail=mail).start(mail.rules).heeding_mail()


def ending_of(game: Game, sequel: Opening | None = None) -> Ending:
    """From a battle that has been fought out."""
    proof = _proof(opening_of(game), game.enemy, *_mail(game).hunt)
    landed = len(shots_of(game, Side.ENEMY))
    return Ending(game.friend, proof, shots_of(game), landed, game.given_up, sequel)


def watched(hunt: Game, ending: Ending) -> Game:
    """The hunter's game, with both sides' shots in the order in which they fell."""
    mail, own = _mail(hunt), shots_of(hunt)
    if ending.proof != _proof(opening_of(hunt), hunt.fleet, *own):
        raise InputError(tr("That message answers different shots from those that you sent."))
    hunted(hunt.fleet, ending.shots)
    game = replace(hunt, history=None, given_up=False, abandoned=False, pencil={}).start(mail.rules)
    due = {Side.PLAYER: list(own[: ending.landed]), Side.ENEMY: list(ending.shots)}
    while (turn := game.turn) and due[turn]:
        game = game.fire(Cell.parse(due[turn].pop(0)))
    gave_up = game.turn is Side.PLAYER and ending.landed == len(own) and not ending.given_up
    has_one_end = (game.turn is None) + gave_up + ending.given_up == 1
    if any(due.values()) or ending.landed > len(own) or not has_one_end:
        raise impossible()
    mail = replace(mail, hunt=own, hunt_given_up=hunt.given_up, is_sent=True)
    return replace(game, given_up=gave_up, mail=replace(mail, they_resigned=ending.given_up))


def hunted(fleet: Fleet, shots: Shots) -> Chart:
    """A message's shots, replayed. None may follow the one that sinks the last ship."""
    try:
        chart = chart_of(fleet, shots)
    except IllegalMove:
        raise impossible() from None
    if chart.all_sunk and chart.answers[-1][1] is None:
        raise impossible()
    return chart


def challenged(game_id: str, score: FleetScore, seed: int) -> Game:
    """A hunt for the same fleet."""
    rules = _hunting(score.rules)
    return Game(game_id, seed, Fleet((), rules.variant), score.fleet).start(rules)


def rivals_game(game: Game, rival: Rival) -> Game:
    """The friend's shots at the fleet of `game`, as a game to review. It is never stored."""
    rules = _battle(game).rules if game.day else _hunting(_battle(game).rules)
    theirs = Game(game.id, game.seed, Fleet((), rules.variant), game.enemy).start(rules)
    for cell in rival.shots:
        theirs = theirs.fire(Cell.parse(cell))
    names = rival.name, rival.name
    return replace(theirs, given_up=not theirs.is_over, helped=rival.helped, names=names)


def _hunting(rules: Rules) -> Rules:
    return Rules(hits=rules.hits, against=Against.CHALLENGE, variant=rules.variant)


def _proof(opening: Opening, *more: object) -> str:
    rules, variant = opening.rules, opening.rules.variant
    choices = rules.first_shot.value, rules.hits.value, rules.mode.value
    return challenge_id(*choices, variant.touching, variant.named_hits, opening.fleet, *more)[:8]


def _mail(game: Game) -> Mail:
    assert game.mail
    return game.mail


def _battle(game: Game) -> Battle:
    assert game.battle
    return game.battle
