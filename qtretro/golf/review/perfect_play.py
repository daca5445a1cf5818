"""Advice that sees the draw pile: Peek, Can I Still Win, the turning point, and Show Me."""

from PySide6.QtCore import QTimer

from qtretro.core.messages import IllegalMove, tr
from qtretro.golf.ai.hindsight import Findings, judge
from qtretro.golf.ai.solver import Solution, search
from qtretro.golf.play.moves import Moves
from qtretro.golf.play.part import Context, GolfFeature, Work
from qtretro.golf.play.state import Phase, Remark
from qtretro.golf.review import messages
from qtretro.golf.view.marks import tag
from qtretro.shell.dialogs import ask
from qtretro.shell.game.commands import Commands

SHOW_ME_MS = 450


class PerfectPlay(GolfFeature):
    def __init__(self, context: Context, moves: Moves) -> None:
        super().__init__(context)
        self._moves = moves
        self._line = ""
        """The moves that Show Me has yet to make."""
        self.pace = QTimer(self._window, interval=SHOW_ME_MS)
        # Here, so that the game with which the window opens gets its outlook.
        self._state.table_changed.connect(self._table_changed)

    def add_commands(self, commands: Commands) -> None:
        form = self._form
        commands.add(form.actionPeek, self._ask_for_peek)
        commands.add(
            form.actionTurningPoint,
            self._ask_for_turning_point,
            enabled=lambda: self._session.game.table.is_lost,
            says_why=True,
        )
        commands.add(form.actionShowMe, self._ask_to_be_shown)
        self.pace.timeout.connect(self._step(self._show_next_move))
        self._state.watching_ended.connect(self._stop_showing)

    def close(self) -> None:
        self.pace.stop()

    def _table_changed(self) -> None:
        self._background.drop(Work.PERFECT_PLAY)
        self._background.drop(Work.OUTLOOK)
        table = self._session.game.table
        if self._session.options.can_i_win and not table.is_over:
            self._state.tell_outlook("...")
            self._background.start(
                Work.OUTLOOK, search(table), self._tell_outlook, after_frame=True
            )

    def _tell_outlook(self, best: Solution) -> None:
        self._session.study()
        #: Of the game in hand, in a field of the status line.
        self._state.tell_outlook(tr("Can be won") if best.score <= 0 else tr("Cannot be won"))

    def _ask_for_peek(self) -> None:
        self._start(Work.PERFECT_PLAY, search(self._state.turn_to_play()), self._peek)

    def _peek(self, best: Solution) -> None:
        self._session.study()
        table, move = self._session.game.table, best.moves[0]
        headline = tr("Best score from here: {score}", score=best.score)
        plaque, mark = (headline, messages.best_score(best.score)), tag(table, move, tr("Peek"))
        self._state.advise(Remark(messages.peek(table, move), plaque, (mark,)))

    def _ask_for_turning_point(self) -> None:
        if not self._session.game.table.is_lost:
            raise IllegalMove(tr("Only a lost game has a turning point"))
        self._start(Work.PERFECT_PLAY, judge(self._session.game.history), self._turn_back)

    def _turn_back(self, findings: Findings) -> None:
        if not (mistake := findings.turning_point):
            raise IllegalMove(
                tr("This game could never be won: the best is {best}", best=findings.perfect)
            )
        self._session.study()
        self._session.go_to(mistake.cursor)
        self._sound.play("undo")
        self._state.show_game()
        message = messages.turning_point(self._session.game.table, mistake.move)
        #: The move at which a game that could be won was lost.
        plaque = tr("The turning point"), tr("It can still be won from here")
        mark = tag(
            self._session.game.table, mistake.move, tr("Played", "the card that was"), good=False
        )
        self._state.advise(Remark(message, plaque, (mark,)))

    def _ask_to_be_shown(self) -> None:
        self._state.turn_to_play()
        game, show = self._session.game, self._step(self._be_shown)
        if game.is_under_way and game.is_recorded:
            question = tr(
                "Let the caddie play from here? This game will then not be in the statistics."
            )
            #: The name of the command with which the caddie plays the game out.
            ask(self._window, tr("Show Me"), question, show)
        else:
            show()

    def _be_shown(self) -> None:
        self._start(Work.PERFECT_PLAY, search(self._state.turn_to_play()), self._start_showing)
        self._state.begin_show_me()

    def _start_showing(self, best: Solution) -> None:
        self._session.study()
        self._line = best.moves
        self._announce_next_move()
        self.pace.start()

    def _announce_next_move(self) -> None:
        message = messages.next_move(self._session.game.table, self._line[0])
        plaque = tr("Show Me"), tr("Any key or click stops it")
        self._state.advise(
            Remark(
                message,
                plaque,
                (tag(self._session.game.table, self._line[0], tr("Next", "card to play")),),
            )
        )

    def _show_next_move(self) -> None:
        move, self._line = self._line[0], self._line[1:]
        self._moves.play(move, shown=True)
        if self._line:
            self._announce_next_move()
        else:
            self._state.stop_watching()

    def _stop_showing(self, ended: Phase) -> None:
        if ended is not Phase.SHOW_ME:
            return
        self.pace.stop()
        game = self._session.game
        unrecorded = game.shown and not game.table.is_over
        self._state.show_game(tr("Play on, but this game is not recorded") if unrecorded else "")
