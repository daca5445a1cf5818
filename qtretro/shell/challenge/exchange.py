"""Writing a message to the clipboard, and finding who is to take a pasted one."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QGuiApplication

from qtretro.core.messages import InputError, tr
from qtretro.core.token import Token, find
from qtretro.shell.announcer import in_sentences
from qtretro.shell.challenge.dialogs import OfferDialog
from qtretro.shell.challenge.parts import Offer, Outgoing, Reader
from qtretro.shell.dialogs import tell
from qtretro.shell.game.identity import known_id, own_id
from qtretro.shell.game.own_name import ask_own_name, own_name
from qtretro.shell.game.window import GameWindow
from qtretro.shell.main_window import MainWindow


def message(sentences: Sequence[str], squares: str, token: Token | None, limit: int) -> str:
    """With as many of the sentences as keep it under the limit."""

    def written(count: int) -> str:
        return "\n".join(
            filter(None, (in_sentences(*sentences[:count]), squares, f"{token or ''}"))
        )

    def length(count: int) -> int:
        # As a messenger counts, to which a square is two characters.
        return len(written(count).encode("utf-16-le")) // 2

    return written(max((n for n in range(len(sentences) + 1) if length(n) < limit), default=1))


def send(window: GameWindow, outgoing: Outgoing) -> str:
    """It copies at once, and again if the player then gives a name. Returns the sentences."""
    sentences, squares, kind, id, body, limit = outgoing
    store = window.store

    def copy() -> None:
        token, how = None, ""
        if body is not None:
            sender = own_name(store), own_id(store)
            token = Token(window.name, kind, id, *sender, body, store.clock())
            #: The last sentence of a message to a friend. Keep it short.
            how = tr("Paste all this into qtretro.")
        QGuiApplication.clipboard().setText(message([*sentences, how], squares, token, limit))

    copy()
    if body is not None:
        ask_own_name([window, *window.open_dialogs][-1], store, copy)
    return in_sentences(*sentences)


def paste(
    window: MainWindow,
    text: str,
    readers: Sequence[Reader] = (),
    take: Callable[[Token], object] | None = None,
) -> None:
    """Give the text to whoever it is for, in this window or another, or else say why not."""
    own = known_id(window.store)
    try:
        token = find(text, own)
        if token and token.sender_id == own:
            advice = tr("That is your own message. Send it to a friend, and paste their answer.")
            tell(window, tr("Paste"), advice).help_page = "challenges"
        elif token and take and token.game == window.name:
            take(token)
        elif token or not any(read(text) for read in readers):
            game = token.game if token else window.game_that_takes(text)
            if game in (None, window.name):
                raise InputError(
                    tr("The clipboard holds no game. Copy a friend's whole message, then paste.")
                )
            window.handed_over.emit(game, text)
    except InputError as error:
        tell(window, tr("Paste"), error.text, "warning").help_page = "challenges"


def present(window: GameWindow, offer: Offer) -> None:
    dialog = OfferDialog(window, window.name, offer)
    dialog.chosen.connect(window.commands.attempt)
    dialog.pop_up()
