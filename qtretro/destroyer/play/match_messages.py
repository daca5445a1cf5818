"""What is said of the match between two people."""

from qtretro.core.ledger.summary import Summary
from qtretro.core.messages import tr
from qtretro.destroyer.model import match
from qtretro.destroyer.model.match import Pair, named
from qtretro.destroyer.model.opponent import opponent_of
from qtretro.destroyer.model.remote import Check, Remote
from qtretro.destroyer.model.rules import Side


def standing(summary: Summary, pair: Pair, you: Side | None = None, friend: str = "") -> str:
    """Who leads the pair's match, or nothing before their first battle has ended."""
    wins = match.wins(summary, pair, friend)
    leader = max(Side, key=wins.__getitem__)
    most, fewest = wins[leader], wins[leader.other]
    if most == fewest:
        #: {wins} is the number of battles that each has won.
        return tr("The match is level at {wins} each.", wins=most) if most else ""
    if leader is you:
        #: {most} and {fewest} are the battles that each has won.
        return tr("You lead by {most} to {fewest}.", most=most, fewest=fewest)
    player = named(pair)[leader]
    #: {most} and {fewest} are the battles that each has won.
    return tr("{player} leads by {most} to {fewest}.", player=player, most=most, fewest=fewest)


def checked(remote: Remote, player: str) -> str:
    if not opponent_of(remote.rules).is_checked:
        return tr("A game against KNavalBattle is not checked.")
    return {
        Check.UNCHECKED: tr(
            "{player}'s fleet has not been shown, so the result is unchecked.", player=player
        ),
        Check.HONEST: tr(
            "Every answer of {player}'s has been checked, and was true.", player=player
        ),
        #: Each fleet is sealed by a digest before the battle, and shown after it.
        Check.BROKEN_SEAL: tr(
            "{player} moved a ship: the fleet that was shown is not the one that was sealed.",
            player=player,
        ),
        Check.FALSE_ANSWER: tr(
            "{player} lied about your shot at {cell}.", player=player, cell=remote.lie_at
        ),
    }[remote.check]


def check_mark(remote: Remote) -> str:
    if remote.check.is_a_lie:
        #: A mark in the History: the other player was caught lying. One short word.
        return tr("cheat")
    #: A mark in the History: the other player's fleet was never shown. One short word.
    return tr("unchecked") if remote.check is Check.UNCHECKED else ""
