"""What is said of the match between two people."""

from qtretro.core.ledger.summary import Summary
from qtretro.core.messages import tr
from qtretro.core.scores import shown_name
from qtretro.destroyer import match
from qtretro.destroyer.match import Pair
from qtretro.destroyer.rules import Side

UNNAMED = "Player 1", "Player 2"


def named(pair: Pair) -> dict[Side, str]:
    return dict(zip(Side, map(shown_name, pair or UNNAMED), strict=True))


def standing(summary: Summary, pair: Pair) -> str:
    """Nothing before their first battle has ended."""
    wins = match.wins(summary, pair)
    leader = max(Side, key=wins.__getitem__)
    most, fewest = wins[leader], wins[leader.other]
    if most == fewest:
        #: {wins} is the number of battles that each has won.
        return tr("The match is level at {wins} each.", wins=most) if most else ""
    player = named(pair)[leader]
    #: {most} and {fewest} are the battles that each has won.
    return tr("{player} leads by {most} to {fewest}.", player=player, most=most, fewest=fewest)
