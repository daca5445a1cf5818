"""Golf's phase, and the one step that brings the table, the buttons and the menus into line."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from qtretro.forms.golf import Ui_Golf
from qtretro.golf.game import Game
from qtretro.golf.session import GolfSession
from qtretro.golf.view import messages
from qtretro.golf.view.marks import Mark
from qtretro.golf.view.panels import Status
from qtretro.golf.view.scene import GolfScene
from qtretro.golf.view.shows import Frames
from qtretro.shell.game.commands import Commands


class Phase(Enum):
    TITLE = auto()
    PLAYING = auto()
    SHOW_ME = auto()
    VICTORY = auto()
    REVIEWING = auto()


@dataclass(frozen=True)
class Remark:
    """What is said of the game on the table. Whatever it leaves out is as usual."""

    message: str = ""
    notice: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()
    position: Game | None = None
    buttons: tuple[QAction, ...] = ()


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
        commands.refused.connect(lambda refusal: self.say(refusal.text))
        commands.overtaken.connect(self.show)

    @property
    def is_watching(self) -> bool:
        """Whether any key or click does no more than end what is on."""
        return self.phase in (Phase.TITLE, Phase.SHOW_ME, Phase.VICTORY)

    @property
    def position(self) -> Game:
        return self._remark.position or self._session.game

    def show(self, message: str = "", *, deal: bool = False) -> None:
        """The game as it stands. `deal` sends the cards out from the draw pile."""
        if self.phase is Phase.REVIEWING:
            self.phase = Phase.PLAYING
        self._remark, self._outlook = Remark(message), ""
        self._sayings += 1
        self.render(deal=deal)
        self.started_afresh.emit()

    def remark(self, remark: Remark, phase: Phase | None = None) -> None:
        self._remark, self.phase = remark, phase or self.phase
        self._sayings += 1
        self.render()

    def say(self, message: str) -> None:
        self.remark(replace(self._remark, message=message))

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
        session, scene, remark = self._session, self._scene, self._remark
        game, position = session.game, self.position
        self._commands.refresh()
        scene.pack.use(session.options)
        scene.lay_out(position, deal=deal)
        scene.marks.show(*remark.marks)
        scene.notice.show(*(remark.notice or messages.notice(game, session.round)))
        scene.statistics.show(session.tally(game.setup.rules))
        scene.offer(remark.buttons or self._usual_buttons())
        message = remark.message or (messages.game_over(game) if game.table.is_over else "")
        name, left = messages.deal_name(game.setup), messages.cards_left(position.table.cards_left)
        scene.status.show(Status(name, left, self._outlook, message, self._sayings))

    def _end_watching(self, then: Callable[[], None]) -> None:
        self.phase = Phase.PLAYING
        then()
        self.render()

    def _usual_buttons(self) -> tuple[QAction, ...]:
        form = self._form
        onward = form.actionNextHole if self._session.round else form.actionNew
        left = form.actionDraw, form.actionUndo, form.actionRestart, onward, form.actionQuit
        right = form.actionBack, form.actionSound, form.actionTop10, form.actionClear
        return *left, *right, form.actionAbout
