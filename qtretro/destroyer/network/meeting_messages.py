"""What is said while hosting or joining."""

from typing import NamedTuple

from qtretro.core.messages import tr
from qtretro.core.scores import shown_name
from qtretro.destroyer.model.rules import Rules
from qtretro.destroyer.network.address import Way
from qtretro.destroyer.play.rule_names import full_name
from qtretro.destroyer.view.messages import Message
from qtretro.net.link import Link

_MOST_ADDRESSES = 4


class MeetingPlan(NamedTuple):
    """How the player has asked to host or join."""

    way: Way
    place: str = ""
    """What a guest typed. A host has none."""
    rules: Rules | None = None
    server: str = ""
    opponent: str = ""
    """The other player in the unfinished battle that is to be carried on."""


class Placard(NamedTuple):
    """What is shown large, to be read out or compared."""

    caption: str
    token: str = ""
    to_copy: str = ""


def unfinished(opponent: str) -> str:
    return tr(
        "This carries on your unfinished battle with {name}, and nobody else can take part. "
        "To play someone else, choose New Game first.",
        name=opponent,
    )


def waiting(plan: MeetingPlan, link: Link, *, is_open: bool) -> tuple[Message, Placard]:
    headline: str
    if is_open:
        headline = tr("{name} is here", name=shown_name(link.peer))
        line, placard = "", Placard(tr("The battle is about to begin."))
    elif plan.place:
        headline, line, placard = _joining(plan, link)
    else:
        headline, line, placard = _hosting(plan, link)
    return Message(headline, tuple(filter(None, (line, _terms(plan))))), placard


def _hosting(plan: MeetingPlan, link: Link) -> tuple[str, str, Placard]:
    headline = tr("Waiting for a guest")
    if plan.opponent:
        headline = tr("Waiting for {name}", name=plan.opponent)
    if plan.way is Way.CODE:
        if not (code := link.invitation):
            #: {server} is the address of the server that passes messages between the players.
            line = tr("Asking {server} for a code. Esc cancels.", server=plan.server)
            return tr("Getting a code"), line, Placard(tr("The code will be shown here."))
        #: C is the hot letter of the Copy button.
        line = tr("Tell your friend the code {code}. C copies it, and Esc cancels.", code=code)
        return headline, line, Placard(tr("Your friend chooses Join, and types:"), code, code)
    addresses = [each.strip() for each in link.invitation.split(",") if each.strip()]
    if not addresses:
        return headline, tr("Esc cancels."), Placard(tr("Your address will be shown here."))
    first, shown = addresses[0], "\n".join(addresses[:_MOST_ADDRESSES])
    #: C is the hot letter of the Copy button.
    line = tr("Your address is {address}. C copies it, and Esc cancels.", address=first)
    if plan.way is Way.KNAVALBATTLE:
        headline = tr("Waiting for KNavalBattle")
        caption = tr("Your friend connects from KNavalBattle to:")
    else:
        caption = tr("Your friend chooses Join, and picks your game or types:")
    return headline, line, Placard(caption, shown, first)


def _joining(plan: MeetingPlan, link: Link) -> tuple[str, str, Placard]:
    if link.words and not plan.opponent:
        #: Two English words that both players compare, to know that nobody is between them.
        line = tr("The check words are {words}. Esc cancels.", words=link.words)
        caption = tr("The host should see the same check words:")
        return tr("Waiting to be admitted"), line, Placard(caption, link.words)
    headline = tr("Joining a game")
    if plan.opponent:
        headline = tr("Looking for {name}", name=plan.opponent)
    if plan.way is Way.CODE:
        line = tr("Asking {server} for the host. Esc cancels.", server=plan.server)
        return headline, line, Placard(tr("Looking for the host with this code:"), plan.place)
    line = tr("Calling {address}. Esc cancels.", address=plan.place)
    return headline, line, Placard(tr("Calling this address:"), plan.place)


def _terms(plan: MeetingPlan) -> str:
    if plan.opponent:
        return tr("Your unfinished battle will go on from the same shot.")
    if plan.way is Way.KNAVALBATTLE:
        if plan.rules:
            rules = full_name(plan.rules)
            return tr("{rules}. This game is not encrypted or checked.", rules=rules)
        return tr("The host's rules will be played. This game is not encrypted or checked.")
    if plan.rules:
        return full_name(plan.rules)
    return tr("The host's rules will be played.")
