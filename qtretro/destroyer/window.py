"""The window, which gives the screen to the harbour, the battle, a hand-over or a debrief."""

from collections.abc import Callable
from datetime import date
from random import Random
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent

from qtretro.audio.speaker import Speaker
from qtretro.destroyer.control.firing import Firing
from qtretro.destroyer.control.keyboard import Keyboard
from qtretro.destroyer.control.menus import OptionMenus
from qtretro.destroyer.control.placing import Placing
from qtretro.destroyer.control.presenter import Presenter
from qtretro.destroyer.game import Game
from qtretro.destroyer.rules import Side, luck
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.stats import STATISTICS
from qtretro.destroyer.view.accessibility import Accessibility
from qtretro.destroyer.view.scene import DestroyerScene, Spot
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.dialogs import ask
from qtretro.shell.game.window import GameWindow
from qtretro.storage.store import Store

if TYPE_CHECKING:
    from qtretro.destroyer.dialogs.debrief import DebriefDialog
    from qtretro.destroyer.dialogs.hand_over import HandOverDialog
    from qtretro.destroyer.dialogs.set_up import SetUpDialog

_CREDIT = (
    "After Destroyer for Windows 1.0, by Don Krafcheck (1992). "
    "This is a new program, and we are not connected with him."
)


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
        pace_ms: int | None = None,
        today: Callable[[], date] = date.today,
    ) -> None:
        super().__init__(store, speaker, "destroyer")
        self._session = session = DestroyerSession(store, rng, seed, game, today)
        self.form = form = Ui_Destroyer()
        form.setupUi(self)
        self.scene = DestroyerScene()
        self.set_scene(self.scene)
        self._presenter = presenter = Presenter(self, form, session, self.scene)
        self._placing = Placing(presenter, rng if seed is None else luck(seed, "harbour"))
        self.firing = Firing(presenter, pace_ms)
        self._hand_over: HandOverDialog | None = None
        self.debrief: DebriefDialog | None = None
        self._keyboard = Keyboard(presenter)
        Accessibility(self.stage, self.scene, self._entered)
        self._menus = OptionMenus(presenter)

        presenter.changed.connect(self._refresh)
        self.stage.resized.connect(self._refresh)
        self.scene.pressed.connect(self._pressed)
        self._keyboard.chosen.connect(self._entered)
        self.firing.ended.connect(self._show_score)
        for action, command in (
            (form.actionSetUp, self._toggle_set_up),
            (form.actionNewGame, self._ask_for_new_game),
            (form.actionDebrief, self._toggle_debrief),
            (form.actionTop10, self._show_top10),
            (form.actionStatistics, self._show_statistics),
            (form.actionClear, self._ask_to_clear),
            (form.actionRules, lambda: self.show_help()),
            (form.actionContents, lambda: self.show_help("contents")),
            (form.actionAbout, lambda: self.show_about(_CREDIT)),
        ):
            action.triggered.connect(command)
        if setting_up:
            self._placing.open()
        self._refresh()

    @property
    def game(self) -> Game:
        return self._session.game

    @property
    def set_up(self) -> "SetUpDialog":
        return self._placing.dialog

    @property
    def hand_over(self) -> "HandOverDialog":
        if self._hand_over is None:
            from qtretro.destroyer.dialogs.hand_over import HandOverDialog

            self._hand_over = HandOverDialog(self._presenter)
            self._hand_over.accepted.connect(self._take_the_seat)
        return self._hand_over

    @property
    def wants_sound(self) -> bool:
        return self._presenter.options.sound

    def reopening(self) -> dict[str, Any]:
        return {"seed": self._session.seed, "game": self.game, "setting_up": self._placing.is_open}

    def warm_up(self) -> None:
        self._session.read_ahead()
        # Painting fills the style's cache of buttons. It also sends a move, as if Set Up were open.
        with QSignalBlocker(self.set_up):
            self.set_up.grab()

    def activated(self) -> None:
        if self._session.catch_up():
            self._refresh()
        else:
            self._refresh_menus()

    def event(self, event: QEvent) -> bool:
        # The computer holds its fire behind a dialog, where its shots could not be followed.
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self.firing.hold_fire(event.type() == QEvent.Type.WindowBlocked)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that neither the grids nor a child dialog had a use for."""
        if self._keyboard.take(event):
            return
        if event.key() == Qt.Key.Key_Escape and (self.debrief or self._placing.is_open):
            (self.debrief or self.set_up).reject()
        super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        self.firing.hold_fire(True)

    def _pressed(self, spot: Spot | None) -> None:
        if self._placing.is_open:
            self._placing.press(spot)
        elif not self._presenter.is_handing_over:
            self.firing.choose(spot)

    def _entered(self, spot: Spot) -> None:
        if self._placing.is_open:
            self._placing.place(spot)
        else:
            self._pressed(spot)

    def _take_the_seat(self) -> None:
        self._presenter.seated = self._presenter.viewer
        if not self.game.battle:
            self._placing.open()
        self._refresh()

    def _toggle_set_up(self) -> None:
        if self._placing.is_open:
            self.set_up.reject()
            return
        if self.game.is_over:
            self._new_game()
        self._placing.open()

    def _toggle_debrief(self) -> None:
        if self.debrief:
            self.debrief.reject()
        elif self.game.history:
            from qtretro.destroyer.dialogs.debrief import DebriefDialog

            self.debrief = DebriefDialog(self._presenter, self.game.history)
            self.debrief.finished.connect(self._refresh)
            self._refresh()

    def _show_top10(self) -> None:
        from qtretro.destroyer.dialogs.top10 import show_top10

        show_top10(self, self._session)

    def _show_statistics(self) -> None:
        from qtretro.destroyer.dialogs.statistics import StatisticsDialog

        StatisticsDialog(self, self.store, self._session).pop_up()

    def _ask_to_clear(self) -> None:
        from qtretro.destroyer.dialogs.statistics import ask_to_clear

        ask_to_clear(self, self._session.clear_statistics)

    def _show_score(self) -> None:
        from qtretro.destroyer.dialogs.score import ScoreDialog

        battle, presenter = self.game.battle, self._presenter
        assert battle
        ranked = self._session.ranked and not battle.rules.two_players
        tally = self.store.load(STATISTICS).at(battle.rules.skill) if ranked else None
        dialog = ScoreDialog(self, battle, tally)
        dialog.form.again.clicked.connect(self._new_game)
        dialog.form.debrief.clicked.connect(self._toggle_debrief)
        claim, self._session.unnamed = self._session.unnamed, None
        if claim:
            praise = f"Your score of {claim.entry.score} makes the Top 10!"
            dialog.finished.connect(lambda: claim.ask_name(self, praise))
        self._refresh_menus()
        won = battle.winner is presenter.viewer
        left, right = self.scene.left.rect, self.scene.right.rect
        # After a defeat it keeps clear of the right grid, which shows the ships that got away.
        centre = self.stage.place_of(left.united(right) if won else left).center()
        dialog.pop_up_at(self.stage.mapToGlobal(centre))
        presenter.sound("victory" if won else "defeat")

    def _ask_for_new_game(self) -> None:
        if self.game.enemy is None or self.game.is_over:
            self._new_game()
        else:
            counts = self._session.ranked and not self._presenter.rules.two_players
            cost = " It will count as a defeat." if counts else ""
            ask(self, "New Game", f"Give up this battle?{cost}", self._new_game)

    def _new_game(self) -> None:
        self.speaker.stop()
        if self._session.begin_again():
            self._presenter.seated = Side.PLAYER
        self._placing.close()
        self._refresh()

    def _refresh(self) -> None:
        """Bring the screen, the menus and the timer into line with the game."""
        presenter, game = self._presenter, self.game
        self._put_away()
        self._refresh_menus()
        self.scene.blue_box.keep_left_of(None)
        if presenter.is_handing_over:
            self.hand_over.cover()
        elif self.debrief:
            self.debrief.replay()
        elif game.battle:
            self.firing.show(game.battle)
        else:
            self._placing.show()
        firing = game.turn and not presenter.is_handing_over
        placing = presenter.viewer if self._placing.is_open else None
        self._keyboard.steer(presenter.viewer.other if firing else placing)
        if not (placing or self.debrief):
            self.stage.setFocus()
        self.firing.keep_pace()

    def _put_away(self) -> None:
        """Close what the game has outrun, perhaps by a move in another copy of the program."""
        if self.game.battle or self._presenter.is_handing_over:
            self._placing.close()
        if self._hand_over and not self._presenter.is_handing_over:
            self._hand_over.hide()
        if self.debrief and (self.debrief.isHidden() or self.debrief.history != self.game.history):
            self.debrief.hide()
            self.debrief.deleteLater()
            self.debrief = None
        if not (self.game.turn and self.game.helped):
            self.form.actionAdvice.setChecked(False)

    def _refresh_menus(self) -> None:
        form, game, presenter = self.form, self.game, self._presenter
        in_harbour = not (game.battle or presenter.is_handing_over)
        scored = game.is_over and not self.firing.score_is_due
        self._menus.refresh()
        form.actionSetUp.setChecked(self._placing.is_open)
        form.actionDebrief.setChecked(self.debrief is not None)
        for action, enabled in (
            (form.actionSetUp, in_harbour or scored),
            (form.actionStart, in_harbour),
            (form.actionRandomFleet, in_harbour),
            (form.actionLastFleet, in_harbour and self._placing.last_fleet is not None),
            (form.actionTurn, self._placing.is_open),
            (form.actionNewGame, scored or not game.is_over),
            (form.actionAdvice, game.turn is not None and not presenter.rules.two_players),
            (form.actionDebrief, scored),
        ):
            action.setEnabled(enabled)
