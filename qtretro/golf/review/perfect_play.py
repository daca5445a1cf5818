"""The caddie's advice during a game: Peek, Can I Still Win, the turning point, and Show Me.

All of them see the order of the draw pile.
"""

from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from qtretro.core.messages import IllegalMove, tr
from qtretro.forms.golf import Ui_Golf
from qtretro.golf.ai.hindsight import Findings, judge
from qtretro.golf.ai.solver import Solution, search
from qtretro.golf.play.moves import Moves
from qtretro.golf.play.presenter import Presenter
from qtretro.golf.play.remark import Remark
from qtretro.golf.session import GolfSession
from qtretro.golf.view import layout, messages
from qtretro.golf.view.marks import Mark
from qtretro.shell.dialogs import ask
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.sound import Sound
from qtretro.shell.game.task_runner import TaskRunner

SHOW_ME_MS = 450


class Caddie(QObject):
    def __init__(
        self,
        parent: QWidget,
        session: GolfSession,
        presenter: Presenter,
        sound: Sound,
        moves: Moves,
    ) -> None:
        super().__init__(presenter)
        self._session, self._presenter, self._sound, self._moves = session, presenter, sound, moves
        self._parent = parent
        self._question = TaskRunner(self)
        self._outlook = TaskRunner(self)
        self._line = ""
        self.pace = QTimer(self, interval=SHOW_ME_MS)
        presenter.started_afresh.connect(self._table_changed)

    def wire(self, commands: Commands, form: Ui_Golf) -> None:
        self._attempt = commands.attempt
        commands.add(form.actionPeek, self._ask_for_peek)
        commands.add(
            form.actionTurningPoint,
            self._ask_for_turning_point,
            enabled=lambda: self._session.game.table.is_lost,
            says_why=True,
        )
        commands.add(form.actionShowMe, self._ask_to_be_shown)
        commands.overtaken.connect(self._presenter.stop_watching)
        self.pace.timeout.connect(partial(commands.attempt, self._show_next_move))

    def stop(self) -> None:
        self.pace.stop()
        self._question.drop()
        self._outlook.drop()

    def _table_changed(self) -> None:
        self._question.drop()
        self._outlook.drop()
        table = self._session.game.table
        if self._session.options.can_i_win and not table.is_over:
            self._presenter.foresee("...")
            self._outlook.start(search(table), self._foresee, after_frame=True)

    def _foresee(self, best: Solution) -> None:
        self._session.study()
        #: Of the game in hand, in a field of the status line.
        self._presenter.foresee(tr("Can be won") if best.score <= 0 else tr("Cannot be won"))

    def _ask_for_peek(self) -> None:
        self._question.start(search(self._presenter.table_in_play()), self._peek)

    def _peek(self, best: Solution) -> None:
        self._session.study()
        table, move = self._session.game.table, best.moves[0]
        headline = tr("Best score from here: {score}", score=best.score)
        notice, mark = (headline, messages.best_score(best.score)), self._mark(move, tr("Peek"))
        self._presenter.remark(Remark(messages.peek(table, move), notice, (mark,)))

    def _mark(self, move: str, word: str, *, good: bool = True) -> Mark:
        return Mark(layout.source(self._session.game.table, move), word, good)

    def _ask_for_turning_point(self) -> None:
        if not self._session.game.table.is_lost:
            raise IllegalMove(tr("Only a lost game has a turning point"))
        self._question.start(
            judge(self._session.game.history),
            lambda findings: self._attempt(partial(self._turn_back, findings)),
        )

    def _turn_back(self, findings: Findings) -> None:
        if not (slip := findings.turning_point):
            raise IllegalMove(
                tr("This game could never be won: the best is {best}", best=findings.par)
            )
        self._session.study()
        self._session.go_to(slip.cursor)
        self._sound.play("undo")
        self._presenter.show()
        message = messages.turning_point(self._session.game.table, slip.move)
        #: The move at which a game that could be won was lost.
        notice = tr("The turning point"), tr("It can still be won from here")
        mark = self._mark(slip.move, tr("Played", "the card that was"), good=False)
        self._presenter.remark(Remark(message, notice, (mark,)))

    def _ask_to_be_shown(self) -> None:
        self._presenter.table_in_play()
        game, show = self._session.game, partial(self._attempt, self._be_shown)
        if game.is_under_way and game.is_recorded:
            question = tr(
                "Let the caddie play from here? This game will then not be in the statistics."
            )
            #: The name of the command with which the caddie plays the game out.
            ask(self._parent, tr("Show Me"), question, show)
        else:
            show()

    def _be_shown(self) -> None:
        self._question.start(search(self._presenter.table_in_play()), self._start_showing)
        self._presenter.watch(self._stop_showing)

    def _start_showing(self, best: Solution) -> None:
        self._session.study()
        self._line = best.moves
        self._announce_next_move()
        self.pace.start()

    def _announce_next_move(self) -> None:
        message = messages.next_move(self._session.game.table, self._line[0])
        notice = tr("Show Me"), tr("Any key or click stops it")
        self._presenter.remark(
            Remark(message, notice, (self._mark(self._line[0], tr("Next", "card to play")),))
        )

    def _show_next_move(self) -> None:
        move, self._line = self._line[0], self._line[1:]
        self._moves.play(move, shown=True)
        if self._line:
            self._announce_next_move()
        else:
            self._presenter.stop_watching()

    def _stop_showing(self) -> None:
        self.pace.stop()
        game = self._session.game
        unrecorded = game.shown and not game.table.is_over
        self._presenter.show(tr("Play on, but this game is not recorded") if unrecorded else "")
