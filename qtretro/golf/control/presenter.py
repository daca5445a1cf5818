"""Keeps the table, the buttons and the speaker in step with the session."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from qtretro.core.words import counted
from qtretro.forms.golf import Ui_Golf
from qtretro.golf.round import HOLES
from qtretro.golf.rules import DRAW, Rules
from qtretro.golf.session import GolfSession
from qtretro.golf.view import messages
from qtretro.golf.view.scene import GolfScene
from qtretro.golf.view.victory import victory
from qtretro.shell.game.keys import bind
from qtretro.shell.game.task_runner import TaskRunner
from qtretro.shell.game.window import GameWindow

_SCALE = (0, 2, 4, 5, 7, 9, 11)
_HIGHEST_STEP = 21


def _pitch(run: int) -> int:
    """Each card of a run is a step up the major scale, in semitones."""
    octave, step = divmod(min(run - 1, _HIGHEST_STEP), len(_SCALE))
    return 12 * octave + _SCALE[step]


class Presenter(QObject):
    caught_up = Signal()
    """The table has been drawn afresh, so whatever was said of it before no longer holds."""

    def __init__(
        self, window: GameWindow, form: Ui_Golf, session: GolfSession, scene: GolfScene
    ) -> None:
        super().__init__(window)
        self.window, self.form, self.session, self.scene = window, form, session, scene
        self.dealing = TaskRunner(self)
        """Work on the next deal. It is finished before any later command, to keep their order."""

    def command(self, action: QAction, run: Callable[[], object], *more_keys: str) -> None:
        def triggered() -> None:
            # The menus can be reached during a show. A win gets its name before all else.
            waiting = self.scene.show.is_on and self.session.unnamed
            self.scene.show.skip()
            if not waiting:
                self.attempt(run)

        bind(action, *more_keys)
        action.triggered.connect(triggered)

    def option(self, action: QAction, name: str, title: str) -> None:
        def switched(on: bool) -> None:
            self.scene.show.skip()
            self.session.choose(**{name: on})
            if not self.session.options.sound:
                self.window.speaker.stop()
            self.catch_up(f"{title}: {'on' if on else 'off'}")

        bind(action)
        action.setChecked(getattr(self.session.options, name))
        action.toggled.connect(switched)

    def attempt(self, run: Callable[[], object]) -> None:
        self.dealing.finish()
        try:
            run()
        except ValueError as refusal:
            self.refuse(str(refusal))

    def refuse(self, why: str) -> None:
        self.sound("refuse")
        self.scene.status.say(why)

    def sound(self, name: str, semitones: int = 0) -> None:
        if self.session.options.sound:
            self.window.speaker.play(name, semitones)

    def play(self, move: str, *, shown: bool = False) -> None:
        if self.scene.game != self.session.game:
            # A review has another position on the table; the move was not meant for this one.
            self.catch_up()
            return
        self.session.play(move, shown=shown)
        game = self.session.game
        self.catch_up(f"A run of {game.run}" if game.run > 2 else "")
        if game.table.is_won and not shown:
            self._celebrate()
        elif game.table.is_lost and not shown:
            self.sound("lose")
        elif move == DRAW:
            self.sound("draw")
        else:
            self.sound("play", _pitch(game.run))

    def catch_up(self, message: str = "", *, deal: bool = False) -> None:
        game, scene = self.session.game, self.scene
        scene.pack.use(self.session.options)
        scene.catch_up(game, deal=deal)
        scene.marks.show()
        scene.notice.show(*self._notice())
        self.show_statistics()
        self._offer_commands()
        table, setup = game.table, game.setup
        name = f"Deal {setup.deal}" if setup.deal else "Pasted"
        variant = "" if setup.rules is Rules.CLASSIC else f", {setup.rules.value}"
        scene.status.name(name + variant)
        if table.is_over and not message:
            ending = f"Game over: {messages.outcome(table.score)}"
            message = ending if game.is_recorded else f"{ending} (not recorded)"
        scene.status.say(message)
        self.caught_up.emit()

    def show_statistics(self) -> None:
        self.scene.statistics.show(self.session.tally(self.session.game.setup.rules))

    def _offer_commands(self) -> None:
        form = self.form
        onward = form.actionNextHole if self.session.round else form.actionNew
        left = form.actionDraw, form.actionUndo, form.actionRestart, onward, form.actionQuit
        right = form.actionBack, form.actionSound, form.actionTop10, form.actionClear
        self.scene.offer([*left, *right, form.actionAbout])

    def _notice(self) -> tuple[str, ...]:
        game, round = self.session.game, self.session.round
        table = game.table
        onward = "Ne&xt Hole makes it final" if round else "&New deals another game"
        if table.is_won:
            return "The caddie won" if game.shown else "You won!", "Re&view the game", onward
        if table.is_lost:
            return (
                f"Lost, with {messages.outcome(table.score)}",
                "&Undo, or Re&view the game",
                onward,
            )
        if round:
            hole = f"Hole {round.played + 1} of {HOLES}, par {round.holes[round.played].par}"
            so_far = f"So far you are {messages.over_par(round.score - round.par)}"
            return hole, so_far if round.played else "Leave as few cards as you can"
        return ()

    def _celebrate(self) -> None:
        self.sound("golf-song")
        spare = len(self.session.game.table.talon)
        detail = f"With {counted(spare, 'card')} to spare" if spare else "On the very last card"
        parade = victory(self.session.options, detail)
        self.scene.show.start(parade, self.window.speaker.duration("golf-song"), self._ask_name)

    def _ask_name(self) -> None:
        self.window.speaker.stop()
        claim, self.session.unnamed = self.session.unnamed, None
        if claim:
            claim.ask_name(self.window, f"Your win on deal {claim.entry.deal} makes the Top 10!")
