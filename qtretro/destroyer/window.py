"""The window, which gives the screen to the harbour, the battle, a hand-over or a debrief."""

from collections.abc import Callable
from datetime import date
from random import Random
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent

from qtretro.destroyer.bridge import Bridge
from qtretro.destroyer.game import Game
from qtretro.destroyer.gunnery import Gunnery
from qtretro.destroyer.harbour import Harbour
from qtretro.destroyer.helm import Helm
from qtretro.destroyer.logbook import Logbook
from qtretro.destroyer.menus import OptionMenus
from qtretro.destroyer.narrator import Narrator
from qtretro.destroyer.rules import Side, luck
from qtretro.destroyer.scene import DestroyerScene, Spot
from qtretro.destroyer.stats import STATISTICS
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.dialogs import ask
from qtretro.shell.speaker import Speaker
from qtretro.shell.store import Store
from qtretro.shell.window import GameWindow

if TYPE_CHECKING:
    from qtretro.destroyer.debrief import DebriefDialog
    from qtretro.destroyer.hand_over import HandOverDialog
    from qtretro.destroyer.set_up import SetUpDialog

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
        self._logbook = logbook = Logbook(store, rng, seed, game, today)
        self.form = form = Ui_Destroyer()
        form.setupUi(self)
        self.scene = DestroyerScene()
        self.set_scene(self.scene)
        self._bridge = bridge = Bridge(self, form, logbook, self.scene)
        self._harbour = Harbour(bridge, rng if seed is None else luck(seed, "harbour"))
        self.gunnery = Gunnery(bridge, pace_ms)
        self._hand_over: HandOverDialog | None = None
        self.debrief: DebriefDialog | None = None
        self._helm = Helm(bridge)
        Narrator(self.stage, self.scene, self._entered)
        self._menus = OptionMenus(bridge)

        bridge.changed.connect(self._refresh)
        self.stage.resized.connect(self._refresh)
        self.scene.pressed.connect(self._pressed)
        self._helm.chosen.connect(self._entered)
        self.gunnery.ended.connect(self._show_score)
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
            self._harbour.open()
        self._refresh()

    @property
    def game(self) -> Game:
        return self._logbook.game

    @property
    def set_up(self) -> "SetUpDialog":
        return self._harbour.dialog

    @property
    def hand_over(self) -> "HandOverDialog":
        if self._hand_over is None:
            from qtretro.destroyer.hand_over import HandOverDialog

            self._hand_over = HandOverDialog(self._bridge)
            self._hand_over.accepted.connect(self._take_the_seat)
        return self._hand_over

    @property
    def wants_sound(self) -> bool:
        return self._bridge.options.sound

    def reopening(self) -> dict[str, Any]:
        return {"seed": self._logbook.seed, "game": self.game, "setting_up": self._harbour.is_open}

    def warm_up(self) -> None:
        self._logbook.read_ahead()
        # Painting fills the style's cache of buttons. It also sends a move, as if Set Up were open.
        with QSignalBlocker(self.set_up):
            self.set_up.grab()

    def activated(self) -> None:
        if self._logbook.catch_up():
            self._refresh()
        else:
            self._refresh_menus()

    def event(self, event: QEvent) -> bool:
        # The computer holds its fire behind a dialog, where its shots could not be followed.
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self.gunnery.hold_fire(event.type() == QEvent.Type.WindowBlocked)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that neither the grids nor a child dialog had a use for."""
        if self._helm.take(event):
            return
        if event.key() == Qt.Key.Key_Escape and (self.debrief or self._harbour.is_open):
            (self.debrief or self.set_up).reject()
        super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        self.gunnery.hold_fire(True)

    def _pressed(self, spot: Spot | None) -> None:
        if self._harbour.is_open:
            self._harbour.press(spot)
        elif not self._bridge.is_handing_over:
            self.gunnery.choose(spot)

    def _entered(self, spot: Spot) -> None:
        if self._harbour.is_open:
            self._harbour.place(spot)
        else:
            self._pressed(spot)

    def _take_the_seat(self) -> None:
        self._bridge.seated = self._bridge.viewer
        if not self.game.battle:
            self._harbour.open()
        self._refresh()

    def _toggle_set_up(self) -> None:
        if self._harbour.is_open:
            self.set_up.reject()
            return
        if self.game.is_over:
            self._new_game()
        self._harbour.open()

    def _toggle_debrief(self) -> None:
        if self.debrief:
            self.debrief.reject()
        elif self.game.history:
            from qtretro.destroyer.debrief import DebriefDialog

            self.debrief = DebriefDialog(self._bridge, self.game.history)
            self.debrief.finished.connect(self._refresh)
            self._refresh()

    def _show_top10(self) -> None:
        from qtretro.destroyer.dialogs import show_top10

        show_top10(self, self._logbook)

    def _show_statistics(self) -> None:
        from qtretro.destroyer.dialogs import StatisticsDialog

        StatisticsDialog(self, self.store, self._logbook).pop_up()

    def _ask_to_clear(self) -> None:
        from qtretro.destroyer.dialogs import ask_to_clear

        ask_to_clear(self, self._logbook.clear_statistics)

    def _show_score(self) -> None:
        from qtretro.destroyer.score_dialog import ScoreDialog

        battle, bridge = self.game.battle, self._bridge
        assert battle
        ranked = self._logbook.ranked and not battle.rules.two_players
        tally = self.store.load(STATISTICS).at(battle.rules.skill) if ranked else None
        dialog = ScoreDialog(self, battle, tally)
        dialog.form.again.clicked.connect(self._new_game)
        dialog.form.debrief.clicked.connect(self._toggle_debrief)
        claim, self._logbook.unnamed = self._logbook.unnamed, None
        if claim:
            praise = f"Your score of {claim.entry.score} makes the Top 10!"
            dialog.finished.connect(lambda: claim.ask_name(self, praise))
        self._refresh_menus()
        won = battle.winner is bridge.viewer
        left, right = self.scene.left.rect, self.scene.right.rect
        # After a defeat it keeps clear of the right grid, which shows the ships that got away.
        centre = self.stage.place_of(left.united(right) if won else left).center()
        dialog.pop_up_at(self.stage.mapToGlobal(centre))
        bridge.sound("victory" if won else "defeat")

    def _ask_for_new_game(self) -> None:
        if self.game.enemy is None or self.game.is_over:
            self._new_game()
        else:
            counts = self._logbook.ranked and not self._bridge.rules.two_players
            cost = " It will count as a defeat." if counts else ""
            ask(self, "New Game", f"Give up this battle?{cost}", self._new_game)

    def _new_game(self) -> None:
        self.speaker.stop()
        if self._logbook.begin_again():
            self._bridge.seated = Side.PLAYER
        self._harbour.close()
        self._refresh()

    def _refresh(self) -> None:
        """Bring the screen, the menus and the timer into line with the game."""
        bridge, game = self._bridge, self.game
        self._put_away()
        self._refresh_menus()
        self.scene.blue_box.keep_left_of(None)
        if bridge.is_handing_over:
            self.hand_over.cover()
        elif self.debrief:
            self.debrief.replay()
        elif game.battle:
            self.gunnery.show(game.battle)
        else:
            self._harbour.show()
        firing = game.turn and not bridge.is_handing_over
        placing = bridge.viewer if self._harbour.is_open else None
        self._helm.steer(bridge.viewer.other if firing else placing)
        if not (placing or self.debrief):
            self.stage.setFocus()
        self.gunnery.keep_pace()

    def _put_away(self) -> None:
        """Close what the game has outrun, perhaps by a move in another copy of the program."""
        if self.game.battle or self._bridge.is_handing_over:
            self._harbour.close()
        if self._hand_over and not self._bridge.is_handing_over:
            self._hand_over.hide()
        if self.debrief and (self.debrief.isHidden() or self.debrief.history != self.game.history):
            self.debrief.hide()
            self.debrief.deleteLater()
            self.debrief = None
        if not (self.game.turn and self.game.helped):
            self.form.actionAdvice.setChecked(False)

    def _refresh_menus(self) -> None:
        form, game, bridge = self.form, self.game, self._bridge
        in_harbour = not (game.battle or bridge.is_handing_over)
        scored = game.is_over and not self.gunnery.score_is_due
        self._menus.refresh()
        form.actionSetUp.setChecked(self._harbour.is_open)
        form.actionDebrief.setChecked(self.debrief is not None)
        for action, enabled in (
            (form.actionSetUp, in_harbour or scored),
            (form.actionStart, in_harbour),
            (form.actionRandomFleet, in_harbour),
            (form.actionLastFleet, in_harbour and self._harbour.last_fleet is not None),
            (form.actionTurn, self._harbour.is_open),
            (form.actionNewGame, scored or not game.is_over),
            (form.actionAdvice, game.turn is not None and not bridge.rules.two_players),
            (form.actionDebrief, scored),
        ):
            action.setEnabled(enabled)
