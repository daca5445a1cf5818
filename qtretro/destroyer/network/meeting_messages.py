"""What is said while hosting or joining."""

from typing import NamedTuple

from qtretro.core.messages import tr
from qtretro.core.scores import shown_name
from qtretro.destroyer.model.rules import Rules
from qtretro.destroyer.network.address import Way, invitation_line
from qtretro.destroyer.play.rule_names import full_name
from qtretro.destroyer.view.messages import Message
from qtretro.net.by_code.servers import host_of
from qtretro.net.link import Absence, Link

_MOST_ADDRESSES = 4


class MeetingPlan(NamedTuple):
    """How the player has asked to host or join."""

    way: Way
    place: str = ""
    """The code or the address that a guest typed; empty for a host."""
    rules: Rules | None = None
    server: str = ""


class LargePrint(NamedTuple):
    """What is shown large, to be read out or compared."""

    caption: str
    token: str = ""
    to_copy: str = ""
    notice: str = ""
    """The link's, which may be too long for the blue box."""


def waiting(plan: MeetingPlan, link: Link, *, is_open: bool) -> tuple[Message, LargePrint]:
    headline: str
    if is_open:
        headline = tr("{name} is here", name=shown_name(link.peer))
        line, large_print = "", LargePrint(tr("The battle is about to begin."))
    elif plan.place:
        headline, line, large_print = _joining(plan, link)
    else:
        headline, line, large_print = _hosting(plan, link)
    if plan.way is Way.CODE and link.absence:
        headline, line = _held_up(link.absence)
    return Message(headline, tuple(filter(None, (line, _terms(plan))))), large_print


def _held_up(absence: Absence) -> tuple[str, str]:
    if absence is Absence.OFFLINE:
        line = tr("Connect it within nine minutes, and the code will still work. Esc cancels.")
        return tr("This computer is offline"), line
    if absence is Absence.SERVER:
        line = tr("It is being tried again, and the code should then still work. Esc cancels.")
        return tr("The server does not answer"), line
    line = tr("Their computer may be asleep or offline. Ask them to check it. Esc cancels.")
    return tr("Your friend does not answer"), line


def _hosting(plan: MeetingPlan, link: Link) -> tuple[str, str, LargePrint]:
    headline = tr("Waiting for your friend")
    if plan.way is Way.CODE:
        if not (code := link.invitation):
            #: {server} is the address of the server that passes messages between the players.
            line = tr("Asking {server} for a code. Esc cancels.", server=host_of(plan.server))
            return tr("Getting a code"), line, LargePrint(tr("The code will be shown here."))
        #: C is the hot letter of the Copy button.
        line = tr("Your code is {code}. C copies an invitation, and Esc cancels.", code=code)
        invitation = _invitation(plan, invitation_line(code, plan.server))
        caption = tr("Your friend chooses Join, and types:")
        return headline, line, LargePrint(caption, code, invitation)
    addresses = [each.strip() for each in link.invitation.split(",") if each.strip()]
    if not addresses:
        return headline, tr("Esc cancels."), LargePrint(tr("Your address will be shown here."))
    first, shown = addresses[0], "\n".join(addresses[:_MOST_ADDRESSES])
    if plan.way is Way.KNAVALBATTLE:
        #: C is the hot letter of the Copy button.
        line = tr("Your address is {address}. C copies it, and Esc cancels.", address=first)
        caption = tr("Your friend connects from KNavalBattle to:")
        return tr("Waiting for KNavalBattle"), line, LargePrint(caption, shown, first)
    #: C is the hot letter of the Copy button.
    line = tr("Your address is {address}. C copies an invitation, and Esc cancels.", address=first)
    caption = tr("Your friend chooses Join, and picks your game or types:")
    invitation = _invitation(plan, invitation_line(", ".join(addresses)))
    return headline, line, LargePrint(caption, shown, invitation)


def _invitation(plan: MeetingPlan, last_line: str) -> str:
    """It has no name in it: a message shows who sent it, and a name could pass for a code."""
    if plan.way is Way.CODE:
        greeting = tr("Come and play Destroyer with me! I am waiting for you now.")
    else:
        greeting = tr("Come and play Destroyer with me! I am waiting for you now, on our network.")
    #: Friends and Paste are a menu and its command.
    how = tr("Copy this whole message, open Destroyer in qtretro, and choose Friends > Paste.")
    return "\n".join((greeting, how, last_line))


def _joining(plan: MeetingPlan, link: Link) -> tuple[str, str, LargePrint]:
    if link.words:
        #: Two English words that both players compare, to know that the connection is private.
        line = tr("The check words are {words}. Esc cancels.", words=link.words)
        caption = tr("Your friend should see the same two words:")
        return tr("Waiting to be let in"), line, LargePrint(caption, link.words)
    headline = tr("Joining a game")
    if plan.way is Way.CODE:
        line = tr(
            "Asking {server} for your friend's game. Esc cancels.", server=host_of(plan.server)
        )
        return headline, line, LargePrint(tr("Looking for the game with this code:"), plan.place)
    line = tr("Connecting to {address}. Esc cancels.", address=plan.place)
    return headline, line, LargePrint(tr("Connecting to this address:"), plan.place)


def _terms(plan: MeetingPlan) -> str:
    if plan.way is Way.KNAVALBATTLE:
        if plan.rules:
            rules = full_name(plan.rules)
            return tr(
                "{rules}. This game is not private, and cheating is not checked.", rules=rules
            )
        return tr(
            "Your friend chooses the rules. This game is not private, and cheating is not checked."
        )
    if plan.rules:
        return full_name(plan.rules)
    return tr("Your friend chooses the rules.")
