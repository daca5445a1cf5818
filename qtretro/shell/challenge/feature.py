"""Send to a Friend and Paste, as far as they are the same in both games."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QAction, QGuiApplication

from qtretro.core.messages import tr
from qtretro.shell.challenge.parts import Days, Offer, Outgoing, Reader
from qtretro.shell.figures import long_date
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.feature import Feature, S_co
from qtretro.shell.game.session import Session
from qtretro.shell.game.window import GameWindow

if TYPE_CHECKING:
    from qtretro.core.token import Token


def _exchange() -> ModuleType:
    from qtretro.shell.challenge import exchange

    return exchange


class ChallengeFeature(Feature[S_co]):
    """Each game subclasses it, to say what it would send and what a token offers."""

    _window: GameWindow
    _session: Session[Any, Any]
    _actions: tuple[QAction, QAction]
    """Those that send and paste."""
    _say: Callable[[str], None]
    _days: Days
    _readers: Sequence[Reader] = ()

    @abstractmethod
    def _outgoing_day(self, day: date) -> Outgoing:
        """The result that the calendar has for that day."""

    @abstractmethod
    def _offer(self, token: "Token") -> Offer | None:
        """Check a friend's token. An InputError refuses it, and must leave everything as it was."""

    def _outgoing(self) -> Outgoing | None:
        """What is on the screen, or None for a day's result. An IllegalMove says why not."""
        return None

    def _is_offered(self) -> bool:
        return True

    def add_commands(self, commands: Commands) -> None:
        send, paste = self._actions
        commands.add(send, self._send, enabled=self._is_offered)
        commands.add(paste, self._paste_clipboard, enabled=self._is_offered)
        # With `always`, so that it does more than end a title screen.
        self._window.pasted.connect(
            lambda text: commands.run(partial(self._paste, text), always=True)
        )

    def send(self, outgoing: Outgoing) -> str:
        """Put the message on the clipboard, and return its first line."""
        line: str = _exchange().send(self._window, outgoing)
        return line

    def present(self, offer: Offer) -> None:
        _exchange().present(self._window, offer)

    def send_day(self, day: date) -> str:
        return self.send(self._outgoing_day(day))

    def _send(self) -> None:
        if outgoing := self._outgoing():
            self.send(outgoing)
            #: Up to 55 letters.
            self._say(tr("Copied. Paste it into a message."))
        else:
            self.send_day(day := self._days.day_to_send())
            #: It has been copied to the clipboard. The line holds about 55 letters, with the date.
            self._say(tr("Your result of {date} is ready to paste.", date=long_date(day)))

    def _paste_clipboard(self) -> None:
        self._paste(QGuiApplication.clipboard().text())

    def _paste(self, text: str) -> None:
        _exchange().paste(self._window, text, self._readers, self._take)

    def _take(self, token: "Token") -> None:
        self._session.store.refresh()
        if offer := self._offer(token):
            self.present(offer)
