"""Destroyer's window, which puts the parts together."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent

from qtretro.audio.speaker import Speaker
from qtretro.core.messages import tr
from qtretro.destroyer.control.daily import Daily
from qtretro.destroyer.control.debrief import Bookmark, Debrief
from qtretro.destroyer.control.ending import Ending
from qtretro.destroyer.control.firing import Firing
from qtretro.destroyer.control.habits import AdmiralsNotes
from qtretro.destroyer.control.hand_over import HandOver
from qtretro.destroyer.control.keyboard import Keyboard
from qtretro.destroyer.control.meeting import Meeting
from qtretro.destroyer.control.menus import Menus
from qtretro.destroyer.control.network import Network
from qtretro.destroyer.control.new_game import NewGame
from qtretro.destroyer.control.placing import Placing
from qtretro.destroyer.control.players import Players
from qtretro.destroyer.control.presenter import Presenter
from qtretro.destroyer.control.records import Records
from qtretro.destroyer.control.state import Phase, State
from qtretro.destroyer.game import Game
from qtretro.destroyer.rules import luck
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.view.accessibility import Accessibility
from qtretro.destroyer.view.scene import DestroyerScene, Spot
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.game.today import local_date
from qtretro.shell.game.window import GameWindow
from qtretro.storage.store import Store


class DestroyerWindow(GameWindow):
    def __init__(
        self,
        store: Store,
        speaker: Speaker,
        rng: Random,
        *,
        seed: int | None = None,
        game: Game | None = None,
        setting_up: bool = False,
        advised: bool = False,
        debrief: Bookmark | None = None,
        host: int | None = None,
        join: str | None = None,
        rejoin: bool = False,
        pace_ms: int | None = None,
        today: Callable[[], date] = local_date,
    ) -> None:
        session = DestroyerSession(store, rng, today, seed, game)
        super().__init__(session, speaker, "destroyer")
        self.session, self.form, self.scene = session, Ui_Destroyer(), DestroyerScene()
        self.form.setupUi(self)
        credit = tr(
            "After Destroyer for Windows 1.0, by Don Krafcheck (1992). "
            "This is a new program, and we are not connected with him."
        )
        self.set_scene(self.scene, self.form, credit)
        self.state = State(self, session)
        self.state.setting_up, self.state.advised = setting_up, advised
        self._wire(rng if seed is None else luck(seed, "harbour"), pace_ms)
        self.state.changed.emit()
        if debrief:
            self.debrief.open(*debrief)
        if host is not None or join:
            QTimer.singleShot(0, self, partial(self.meeting.obey_flags, host, join))
        elif session.game.remote:
            network = self.network
            QTimer.singleShot(0, self, network.take_up if rejoin else network.offer_to_take_up)

    @property
    def game(self) -> Game:
        return self.session.game

    def reopening(self) -> dict[str, Any]:
        return {
            "seed": self.session.seed,
            "game": self.game,
            "setting_up": self.state.setting_up,
            "advised": self.state.advised,
            "debrief": self.debrief.bookmark,
            "rejoin": self.network.link is not None,
        }

    def warm_up(self) -> None:
        self.session.read_ahead()
        # Painting fills the style's cache of buttons. It also sends a move, as if Set Up were open.
        with QSignalBlocker(self.placing.dialog):
            self.placing.dialog.grab()

    def event(self, event: QEvent) -> bool:
        # The computer holds its fire behind a dialog, where its shots could not be followed.
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self.firing.hold_fire(event.type() == QEvent.Type.WindowBlocked)
        return super().event(event)

    def reads_letter(self, event: QKeyEvent) -> bool:
        return not self.open_dialogs and self._keyboard.is_foreign_row(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that neither the grids nor a child dialog had a use for."""
        if self._keyboard.take(event):
            return
        if event.key() == Qt.Key.Key_Escape and self.state.is_in(Phase.PLACING, Phase.DEBRIEFING):
            self.state.setting_up, self.state.debrief = False, None
            self.state.changed.emit()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        self.firing.hold_fire(True)
        self.network.leave(to_reopen=self.will_reopen)

    def _wire(self, rng: Random, pace_ms: int | None) -> None:
        session, state, sound, commands = self.session, self.state, self.sound, self.commands
        stage, scene, form = self.stage, self.scene, self.form
        new_game = NewGame(self, session, state, sound)
        self._players = Players(self, session, state)
        self.ending = Ending(stage, scene, session, state, sound, form)
        self.daily = Daily(self, session, state, sound, stage, scene)
        self.placing = Placing(stage, session, state, scene, sound, rng)
        self.firing = Firing(session, state, sound, pace_ms)
        self.hand_over = HandOver(session, state, stage, scene, self._forget_player)
        self.debrief = Debrief(self, stage, scene, session, state)
        self.network = Network(self, session, state, sound, self.firing)
        self.meeting = Meeting(self, session, state, self.network)
        self._keyboard = Keyboard(state, stage, scene, commands)
        self.accessibility = Accessibility(stage, scene, self._entered)
        screens = self.placing, self.firing, self.hand_over, self.debrief
        parts = *screens, self.meeting, self.network, self._keyboard
        Presenter(session, state, stage, scene, commands, parts)

        Menus(self, session, state, sound).wire(commands, self.options, form)
        self.placing.wire(commands, form, new_game.new_game)
        self._records = Records(self, session, state, self.debrief)
        self._notes = AdmiralsNotes(self, session)
        menus = self.daily, self._records, self._notes, self._players, self.meeting, self.network
        for part in new_game, self.firing, self.debrief, *menus:
            part.wire(commands, form)
        in_battle = partial(state.is_in, Phase.FIRING, Phase.UNDER_FIRE)
        commands.add(
            form.actionPencil, lambda: self.firing.pencil(scene.pointed), enabled=in_battle
        )
        self._keyboard.crossed_to_nothing.connect(self.daily.read_card)
        scene.right_pressed.connect(self._right_pressed)
        scene.pressed.connect(self._pressed)
        self._keyboard.chosen.connect(self._entered)
        self.firing.ended.connect(self._show_score)

    def _forget_player(self) -> None:
        self._keyboard.forget_cursor()
        self.placing.forget_choice()

    def _pressed(self, spot: Spot | None) -> None:
        act = self.placing.press if self.state.is_in(Phase.PLACING) else self.firing.choose
        self.commands.run(partial(act, spot))

    def _right_pressed(self, spot: Spot | None) -> None:
        if spot:
            self.commands.run(partial(self.firing.pencil, spot))

    def _entered(self, spot: Spot) -> None:
        act = self.placing.place if self.state.is_in(Phase.PLACING) else self.firing.choose
        self.commands.run(partial(act, spot))

    def _show_score(self) -> None:
        (self.daily.show_result if self.game.day else self.ending.show_score)()
