"""Playing, drawing, Undo, Redo and Restart, and what follows a win."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.forms.golf import Ui_Golf
from qtretro.golf.control.presenter import Phase, Presenter
from qtretro.golf.rules import DRAW, PLAYS
from qtretro.golf.session import GolfSession
from qtretro.golf.view import messages
from qtretro.golf.view.victory import victory
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.sound import Sound
from qtretro.shell.game.top10 import ask_name

_SCALE = (0, 2, 4, 5, 7, 9, 11)
_HIGHEST_STEP = 21


def _pitch(run: int) -> int:
    """Each card of a run is a step up the major scale, in semitones."""
    octave, step = divmod(min(run - 1, _HIGHEST_STEP), len(_SCALE))
    return 12 * octave + _SCALE[step]


class Moves:
    def __init__(
        self, parent: QWidget, session: GolfSession, presenter: Presenter, sound: Sound
    ) -> None:
        self._parent, self._session, self._presenter, self._sound = (
            parent,
            session,
            presenter,
            sound,
        )

    def wire(self, commands: Commands, form: Ui_Golf) -> None:
        session = self._session
        for move, action in zip(PLAYS, form.menuStack.actions(), strict=True):
            commands.add(action, partial(self.play, move))
        commands.add(form.actionDraw, partial(self.play, DRAW), "Space")
        commands.add(form.actionUndo, partial(self._step, session.undo, "undo"), "Ctrl+Z")
        commands.add(form.actionRedo, partial(self._step, session.redo, "play"), "Ctrl+Shift+Z")
        commands.add(form.actionRestart, partial(self._step, session.restart, "deal"))

    def play(self, move: str, *, shown: bool = False) -> None:
        if self._presenter.position != self._session.game:
            # A review has another position on the table; the move was not meant for this one.
            self._presenter.show()
            return
        self._session.play(move, shown=shown)
        game = self._session.game
        self._presenter.show(tr("A run of {run}", run=game.run) if game.run > 2 else "")
        if game.table.is_won and not shown:
            self._celebrate()
        elif game.table.is_lost and not shown:
            self._sound.play("lose")
        elif move == DRAW:
            self._sound.play("draw")
        else:
            self._sound.play("play", _pitch(game.run))

    def _step(self, go: Callable[[], None], tune: str) -> None:
        go()
        self._sound.play(tune)
        self._presenter.show()

    def _celebrate(self) -> None:
        self._sound.play("golf-song")
        detail = messages.victory(len(self._session.game.table.talon))
        parade, ms = victory(self._session.options, detail), self._sound.duration("golf-song")
        self._presenter.cover(Phase.VICTORY, parade, ms, self._ask_name)

    def _ask_name(self) -> None:
        self._sound.stop()
        if place := self._session.take_unnamed():
            praise = tr("Your win on deal {deal} makes the Top 10!", deal=place.entry.deal)
            ask_name(self._parent, place, praise)
