"""Dealing a game, and New, Paste and Copy Position."""

from PySide6.QtGui import QGuiApplication

from qtretro.core.messages import InputError, tr
from qtretro.golf.model.game import Setup
from qtretro.golf.model.rules import Table
from qtretro.golf.play import difficulty_messages
from qtretro.golf.play.part import GolfFeature
from qtretro.golf.view import messages
from qtretro.shell.dialogs import tell
from qtretro.shell.game.commands import Commands


class NewGame(GolfFeature):
    def add_commands(self, commands: Commands) -> None:
        form = self._form
        commands.add(form.actionNew, self._new, "F2")
        commands.add(form.actionPaste, self._paste)
        commands.add(form.actionCopy, self._copy)

    def deal(self, setup: Setup, message: str = "") -> None:
        self._session.deal(setup)
        self.show_deal(message)

    def show_deal(self, message: str) -> None:
        session = self._session
        if not message and session.left_game:
            message = tr("Undo brings back the game that you left")
        self._sound.play("deal")
        self._state.deal_out(message or messages.need_to_draw(session.game.table))

    def _new(self) -> None:
        session = self._session
        message = difficulty_messages.dealt(session.options.difficulty)
        self.deal(Setup(session.next_deal(), session.rules), message)

    def _copy(self) -> None:
        position = self._state.position
        # Board text has the draw pile in order, and once it is pasted the caddie's advice is free.
        gives_away = position.setup.deal and not position.is_over
        if gives_away:
            self._session.study(position)
        QGuiApplication.clipboard().setText(str(position.table))
        self._state.say(
            tr("Copied with its draw pile, which counts as help")
            if gives_away and not self._session.game.is_over
            else tr("The position is on the clipboard")
        )

    def _paste(self) -> None:
        try:
            table = Table.parse(QGuiApplication.clipboard().text())
        except InputError as error:
            problem = tr(
                "The clipboard does not hold a position of Golf.\n\n{cause}.", cause=error.text
            )
            tell(self._window, tr("Paste"), problem, "warning")
        else:
            setup = Setup(None, self._session.rules, board=str(table))
            self.deal(setup, tr("A pasted game is not recorded"))
