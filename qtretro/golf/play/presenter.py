"""Golf's phase, and the one step that brings the table, the buttons and the menus into line."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from qtretro.core.messages import IllegalMove, tr
from qtretro.forms.golf import Ui_Golf
from qtretro.golf.ai.verdict import Bests, Verdict
from qtretro.golf.model.game import Game
from qtretro.golf.model.rules import Table
from qtretro.golf.play import messages as verdict_messages
from qtretro.golf.play.remark import Remark
from qtretro.golf.round import messages as round_messages
from qtretro.golf.session import GolfSession
from qtretro.golf.view import messages
from qtretro.golf.view.interlude import Frames
from qtretro.golf.view.panels import Status
from qtretro.golf.view.plaque import Wording
from qtretro.golf.view.scene import GolfScene
from qtretro.shell.game.commands import Commands


class Phase(Enum):
    TITLE = auto()
    PLAYING = auto()
    SHOW_ME = auto()
    VICTORY = auto()
    REVIEWING = auto()


class Presenter(QObject):
    started_afresh = Signal()
    """Whatever was said of the table, or was being worked out for it, no longer holds."""

    def __init__(
        self, session: GolfSession, scene: GolfScene, commands: Commands, form: Ui_Golf
    ) -> None:
        super().__init__(scene)
        self._session, self._scene, self._commands, self._form = session, scene, commands, form
        self.phase = Phase.PLAYING
        self._remark = Remark()
        self._outlook = ""
        self._sayings = 0
        self._pile_was_pressed = False
        self.bests = Bests()
        commands.refused.connect(lambda refusal: self.say(refusal.text))
        commands.overtaken.connect(self.show)

    @property
    def is_watching(self) -> bool:
        """Whether any key or click does no more than end what is on."""
        return self.phase in (Phase.TITLE, Phase.SHOW_ME, Phase.VICTORY)

    @property
    def position(self) -> Game:
        return self._remark.position or self._session.game

    @property
    def verdict(self) -> Verdict:
        """Of the game in hand, once it is over."""
        return self.bests.verdict(self._session.game, self._session.par)

    def table_in_play(self) -> Table:
        """For advice. It ends a review, which may be of another game."""
        table = self._session.game.table
        if table.is_over:
            raise IllegalMove(tr("The game is over"))
        if self.phase is Phase.REVIEWING:
            self.show()
        return table

    @property
    def greeting(self) -> str:
        """For a game that is taken up again. A retry has its usual message."""
        return "" if self._session.is_retry else messages.greeting(self._session.game)

    def show(self, message: str = "", *, deal: bool = False) -> None:
        """The game as it stands. `deal` sends the cards out from the draw pile."""
        if self.phase is Phase.REVIEWING:
            self.phase = Phase.PLAYING
        self._remark, self._outlook = Remark(message), ""
        self._sayings += 1
        self._pile_was_pressed &= not deal
        self.render(deal=deal)
        self.started_afresh.emit()

    def remark(self, remark: Remark, phase: Phase | None = None) -> None:
        self._remark, self.phase = remark, phase or self.phase
        self._sayings += 1
        self.render()

    def say(self, message: str) -> None:
        self.remark(replace(self._remark, message=message))

    def press_pile(self) -> None:
        """Show Cards Gone, or hide it, for the rest of this deal."""
        self._pile_was_pressed = not self._pile_was_pressed
        self.render()

    def forget_pile(self) -> None:
        self._pile_was_pressed = False

    def foresee(self, outlook: str) -> None:
        self._outlook = outlook
        self.render()

    def cover(self, phase: Phase, frames: Frames, ms: int, then: Callable[[], None]) -> None:
        self._scene.show.start(frames, ms, partial(self._end_watching, then))
        self.phase = phase

    def watch(self, then: Callable[[], None]) -> None:
        """Let the caddie play, until `stop_watching`."""
        self._scene.show.watch(partial(self._end_watching, then))
        self.phase = Phase.SHOW_ME

    def stop_watching(self) -> None:
        self._scene.show.skip()

    def render(self, *, deal: bool = False) -> None:
        session, scene, remark, form = self._session, self._scene, self._remark, self._form
        game = self.position
        table, wording = game.table, self._wording()
        self._commands.refresh()
        scene.pack.use(session.options)
        scene.lay_out(game, deal=deal)
        scene.marks.show(*remark.marks)
        scene.notice.show(wording)
        is_counting = session.options.cards_gone != self._pile_was_pressed
        scene.cards_gone.show(table if is_counting and not table.is_over else None, session.options)
        scene.statistics.show(session.tally(game.setup.rules))
        scene.chart.show(remark.plot)
        scene.offer(
            remark.buttons or self._usual_buttons(), self._choices() * bool(wording.figures)
        )
        is_done = table.is_over or self.phase is Phase.REVIEWING
        scene.offer_on_status_line(form.actionReview if is_done else form.actionHint)
        message = remark.message or self._usual_message()
        name, left = messages.deal_name(game.setup), messages.cards_left(table.cards_left)
        scene.status.show(Status(name, left, self._outlook, message, self._sayings))

    def _usual_message(self) -> str:
        session, game = self._session, self.position
        if game is session.game and session.is_retry and (first := session.first_result):
            return messages.retry(first)
        return messages.game_over(game) if game.is_over else ""

    def _wording(self) -> Wording:
        game, round, lines = self._session.game, self._session.round, self._remark.notice
        if not lines and game.table.is_over:
            return verdict_messages.wording(game, self.verdict)
        headline, *rest = lines or (round_messages.notice(round) if round else ("",))
        return Wording(headline, tuple(rest))

    def _choices(self) -> tuple[QAction, ...]:
        form, game = self._form, self._session.game
        if game.setup.day:
            return form.actionReview, form.actionCopyResult, form.actionCalendar
        again = form.actionUndo if game.table.is_lost else form.actionRestart
        return again, form.actionReview, self._onward

    @property
    def _onward(self) -> QAction:
        return self._form.actionNextHole if self._session.round else self._form.actionNew

    def _end_watching(self, then: Callable[[], None]) -> None:
        self.phase = Phase.PLAYING
        then()
        self.render()

    def _usual_buttons(self) -> tuple[QAction, ...]:
        form = self._form
        left = form.actionDraw, form.actionUndo, form.actionRestart, self._onward, form.actionQuit
        right = form.actionBack, form.actionSound, form.actionTop10, form.actionClear
        return *left, *right, form.actionAbout
