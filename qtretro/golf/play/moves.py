"""Playing, drawing, Undo, Redo and Restart, and what follows a win."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.forms.golf import Ui_Golf
from qtretro.golf.model.rules import DRAW, PLAYS
from qtretro.golf.play.presenter import Phase, Presenter
from qtretro.golf.play.victory import victory
from qtretro.golf.session import GolfSession
from qtretro.golf.view import messages
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.sound import Sound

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
        self._parent, self._session = parent, session
        self._presenter, self._sound = presenter, sound

    def wire(self, commands: Commands, form: Ui_Golf) -> None:
        session = self._session
        for move, action in zip(PLAYS, form.menuStack.actions(), strict=True):
            commands.add(action, partial(self.play, move))
        add, redo = partial(commands.add, says_why=True), partial(self._step, session.redo, "play")
        add(
            form.actionDraw,
            partial(self.play, DRAW),
            "Space",
            enabled=lambda: DRAW in session.game.table.moves(),
        )
        add(form.actionUndo, self._undo, "Ctrl+Z", enabled=lambda: session.can_undo)
        add(form.actionRedo, redo, "Ctrl+Shift+Z", enabled=lambda: session.game.history.can_redo)
        add(form.actionLeftGame, self._go_back_a_game, enabled=lambda: session.left_game)
        commands.add(form.actionRestart, partial(self._step, session.restart, "deal"))

    def play(self, move: str, *, shown: bool = False) -> None:
        if self._presenter.position != self._session.game:
            # A review has another position on the table; the move was not meant for this one.
            self._presenter.show()
            return
        self._session.play(move, shown=shown)
        game = self._session.game
        is_news = game.run > 2 and not game.table.is_over
        #: So many cards have been played without a draw.
        self._presenter.show(tr("A run of {n}|A run of {n}", "", game.run) if is_news else "")
        if game.table.is_won and not shown:
            self._celebrate()
        elif game.table.is_lost and not shown:
            verdict = self._presenter.verdict
            birdie_or_not = "birdie" if verdict.beats_par else "lose"
            self._sound.play("perfect" if verdict.is_perfect else birdie_or_not)
        elif move == DRAW:
            self._sound.play("draw")
        else:
            self._sound.play("play", _pitch(game.run))

    @property
    def _is_another_game_on_show(self) -> bool:
        return self._presenter.position.id != self._session.game.id

    def _undo(self) -> None:
        if self._session.undo_goes_back_a_game and not self._is_another_game_on_show:
            self._go_back_a_game()
        else:
            self._step(self._session.undo, "undo")

    def _go_back_a_game(self) -> None:
        self._session.go_back_a_game()
        self._sound.play("undo")
        self._presenter.show(self._presenter.greeting)

    def _step(self, go: Callable[[], None], tune: str) -> None:
        if not self._is_another_game_on_show:
            go()
            self._sound.play(tune)
        self._presenter.show()

    def _celebrate(self) -> None:
        self._sound.play("golf-song")
        detail = messages.victory(len(self._session.game.table.talon))
        parade, ms = victory(self._session.options, detail), self._sound.duration("golf-song")
        self._presenter.cover(Phase.VICTORY, parade, ms, self._ask_name)

    def _ask_name(self) -> None:
        from qtretro.golf.records.top10 import show_top10
        from qtretro.shell.game.top10 import ask_name

        self._sound.stop()
        if place := self._session.take_unnamed():
            praise = messages.praise(place.entry, place.rival)
            ask_name(self._parent, place, praise, partial(show_top10, self._parent, self._session))
