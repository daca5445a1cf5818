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


class Errand(NamedTuple):
    """What the player asked for."""

    way: Way
    place: str = ""
    """What a guest typed. A host has none."""
    rules: Rules | None = None
    server: str = ""
    opponent: str = ""
    """In the unfinished battle that is to be carried on."""


class Notice(NamedTuple):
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


def waiting(errand: Errand, link: Link, *, is_open: bool) -> tuple[Message, Notice]:
    headline: str
    if is_open:
        headline = tr("{name} is here", name=shown_name(link.peer))
        line, notice = "", Notice(tr("The battle is about to begin."))
    elif errand.place:
        headline, line, notice = _joining(errand, link)
    else:
        headline, line, notice = _hosting(errand, link)
    return Message(headline, tuple(filter(None, (line, _terms(errand))))), notice


def _hosting(errand: Errand, link: Link) -> tuple[str, str, Notice]:
    headline = tr("Waiting for a guest")
    if errand.opponent:
        headline = tr("Waiting for {name}", name=errand.opponent)
    if errand.way is Way.CODE:
        if not (code := link.invitation):
            #: {server} is the address of the server that passes messages between the players.
            line = tr("Asking {server} for a code. Esc cancels.", server=errand.server)
            return tr("Getting a code"), line, Notice(tr("The code will be shown here."))
        #: C is the hot letter of the Copy button.
        line = tr("Tell your friend the code {code}. C copies it, and Esc cancels.", code=code)
        return headline, line, Notice(tr("Your friend chooses Join, and types:"), code, code)
    addresses = [each.strip() for each in link.invitation.split(",") if each.strip()]
    if not addresses:
        return headline, tr("Esc cancels."), Notice(tr("Your address will be shown here."))
    first, shown = addresses[0], "\n".join(addresses[:_MOST_ADDRESSES])
    #: C is the hot letter of the Copy button.
    line = tr("Your address is {address}. C copies it, and Esc cancels.", address=first)
    if errand.way is Way.KNAVALBATTLE:
        headline = tr("Waiting for KNavalBattle")
        caption = tr("Your friend connects from KNavalBattle to:")
    else:
        caption = tr("Your friend chooses Join, and picks your game or types:")
    return headline, line, Notice(caption, shown, first)


def _joining(errand: Errand, link: Link) -> tuple[str, str, Notice]:
    if link.words and not errand.opponent:
        #: Two English words that both players compare, to know that nobody is between them.
        line = tr("The check words are {words}. Esc cancels.", words=link.words)
        caption = tr("The host should see the same check words:")
        return tr("Waiting to be admitted"), line, Notice(caption, link.words)
    headline = tr("Joining a game")
    if errand.opponent:
        headline = tr("Looking for {name}", name=errand.opponent)
    if errand.way is Way.CODE:
        line = tr("Asking {server} for the host. Esc cancels.", server=errand.server)
        return headline, line, Notice(tr("Looking for the host with this code:"), errand.place)
    line = tr("Calling {address}. Esc cancels.", address=errand.place)
    return headline, line, Notice(tr("Calling this address:"), errand.place)


def _terms(errand: Errand) -> str:
    if errand.opponent:
        return tr("Your unfinished battle will go on from the same shot.")
    if errand.way is Way.KNAVALBATTLE:
        if errand.rules:
            rules = full_name(errand.rules)
            return tr("{rules}. This game is not encrypted or checked.", rules=rules)
        return tr("The host's rules will be played. This game is not encrypted or checked.")
    if errand.rules:
        return full_name(errand.rules)
    return tr("The host's rules will be played.")
