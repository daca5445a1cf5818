"""The Destroyer window: it turns clicks into moves, and lets the computer take its turns."""

from random import Random
from typing import Any

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QCloseEvent

from qtretro.destroyer import messages
from qtretro.destroyer.fleet import PlacementError, Ship
from qtretro.destroyer.game import Game
from qtretro.destroyer.grid import Cell
from qtretro.destroyer.logbook import Logbook
from qtretro.destroyer.menus import OptionMenus
from qtretro.destroyer.messages import Message
from qtretro.destroyer.options import OPTIONS
from qtretro.destroyer.rules import Battle, Side
from qtretro.destroyer.scene import DestroyerScene
from qtretro.destroyer.score_dialog import ScoreDialog
from qtretro.destroyer.set_up import SetUpDialog
from qtretro.destroyer.stats import STATISTICS
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.about import AboutDialog
from qtretro.shell.dialogs import ask
from qtretro.shell.speaker import Speaker
from qtretro.shell.store import Store
from qtretro.shell.window import GameWindow

PACE_MS = 550
"""The wait before each of the computer's shots. It is doubled to let a ship go down."""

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
        pace_ms: int = PACE_MS,
    ) -> None:
        super().__init__(store, speaker, "destroyer")
        self._logbook = Logbook(store, rng, seed, game)
        self._pace_ms = pace_ms
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._carry_on)
        self._score_is_due = False
        self._held = False

        self.form = form = Ui_Destroyer()
        form.setupUi(self)
        self.scene = DestroyerScene()
        self.set_scene(self.scene)
        self.set_up = SetUpDialog(self)
        self._menus = OptionMenus(self, form, store)

        self.scene.clicked.connect(self._clicked)
        self.stage.resized.connect(self._place_set_up)
        # A drag of its caption must not take it over the left grid.
        self.set_up.moved.connect(self._place_set_up)
        self.set_up.chosen.connect(self._refresh)
        self.set_up.finished.connect(self._set_up_closed)
        self.set_up.form.start.clicked.connect(self._start)
        self._menus.changed.connect(self._options_changed)
        form.actionSetUp.triggered.connect(self._toggle_set_up)
        form.actionStart.triggered.connect(self._start)
        form.actionNewGame.triggered.connect(self._ask_for_new_game)
        form.actionRules.triggered.connect(lambda: self.show_help())
        form.actionAbout.triggered.connect(lambda: AboutDialog(self, _CREDIT).pop_up())
        if setting_up:
            self._toggle_set_up()
        self._refresh()

    @property
    def game(self) -> Game:
        return self._logbook.game

    @property
    def wants_sound(self) -> bool:
        return self.store.load(OPTIONS).sound

    def reopening(self) -> dict[str, Any]:
        return {"seed": self._logbook.seed, "game": self.game, "setting_up": self._setting_up}

    def activated(self) -> None:
        if self._logbook.catch_up():
            self._refresh()
        else:
            self._refresh_menus()

    def event(self, event: QEvent) -> bool:
        # The computer holds its fire behind a dialog, where its shots could not be followed.
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._held = event.type() == QEvent.Type.WindowBlocked
            self._keep_pace()
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        self._pause.stop()

    def _clicked(self, side: Side | None, cell: Cell | None) -> None:
        battle = self.game.battle
        if self._setting_up:
            self._place(cell if side is Side.PLAYER else None)
        elif battle and self.game.turn is Side.PLAYER and cell:
            if side is Side.PLAYER:
                self._refuse(
                    messages.in_battle(battle, "That grid is yours. Fire at the right one.")
                )
            elif cell in battle.chart(Side.PLAYER).shots:
                note = f"You have fired at {cell} already. Choose another cell."
                self._refuse(messages.in_battle(battle, note))
            else:
                self._fire(cell)

    @property
    def _setting_up(self) -> bool:
        return not self.set_up.isHidden()

    def _toggle_set_up(self) -> None:
        if self._setting_up:
            self.set_up.reject()
            return
        if self.game.is_over:
            self._new_game()
        self.set_up.show()
        self.set_up.raise_()
        self.set_up.select(Ship.CARRIER)
        self.set_up.select_next(self.game.fleet)
        self._place_set_up()
        self._refresh()

    def _place_set_up(self) -> None:
        self.set_up.adjustSize()
        corner = self.stage.geometry().topRight()
        self.set_up.move(corner.x() + 1 - self.set_up.width(), corner.y())
        edge = self.stage.mapToScene(self.set_up.pos() - self.stage.pos())
        self.scene.blue_box.keep_left_of(int(edge.x()) if self._setting_up else None)

    def _set_up_closed(self) -> None:
        self.stage.setFocus()
        self._place_set_up()
        self._refresh()

    def _place(self, stern: Cell | None) -> None:
        ship = self.set_up.ship
        if stern is None:
            self._refuse(messages.misplaced(ship, "That click was outside the left grid"))
            return
        try:
            game = self.game.place(ship, stern, self.set_up.direction)
        except PlacementError as error:
            self._refuse(messages.misplaced(ship, str(error)))
            return
        if self._logbook.write(game):
            self._sound("place")
        self.set_up.select_next(self.game.fleet)
        self._refresh()

    def _start(self) -> None:
        self.set_up.reject()
        if self.game.fleet.missing:
            self._refuse(messages.cannot_start(self.game.fleet))
            return
        if self._logbook.write(self.game.start(self.store.load(OPTIONS).rules)):
            self._sound("start")
        self._refresh()

    def _fire(self, cell: Cell) -> None:
        if self._logbook.write(self.game.fire(cell)) and (battle := self.game.battle):
            shot = battle.shots[-1]
            self._sound("sunk" if shot.sank else "hit" if shot.ship else "miss")
            self._score_is_due = self.game.is_over
        self._refresh()

    def _keep_pace(self) -> None:
        """Run the timer if, and only if, something is to happen without the player."""
        battle = self.game.battle
        if battle and not self._held and (self._score_is_due or self.game.turn is Side.ENEMY):
            sank = bool(battle.shots) and battle.shots[-1].sank
            self._pause.start(self._pace_ms * (2 if sank else 1))
        else:
            self._pause.stop()

    def _carry_on(self) -> None:
        battle = self.game.battle
        if battle and battle.winner:
            self._show_score(battle)
        elif battle:
            self._fire(battle.computer_aim())

    def _show_score(self, battle: Battle) -> None:
        tally = self.store.load(STATISTICS).at(battle.rules.skill) if self._logbook.ranked else None
        dialog = ScoreDialog(self, battle, tally)
        dialog.form.again.clicked.connect(self._new_game)
        self._score_is_due = False
        self._refresh_menus()
        won = battle.winner is Side.PLAYER
        left, right = (board.rect for board in self.scene.boards.values())
        # After a defeat it keeps clear of the right grid, which shows the ships that got away.
        centre = self.stage.place_of(left.united(right) if won else left).center()
        dialog.pop_up_at(self.stage.mapToGlobal(centre))
        self._sound("victory" if won else "defeat")

    def _ask_for_new_game(self) -> None:
        if self.game.turn is None:
            self._new_game()
        else:
            cost = " It will count as a defeat." if self._logbook.ranked else ""
            ask(self, "New Game", f"Give up this battle?{cost}", self._new_game)

    def _new_game(self) -> None:
        self.speaker.stop()
        self._logbook.begin_again()
        self.set_up.reject()
        self._refresh()

    def _options_changed(self) -> None:
        if not self.wants_sound:
            self.speaker.stop()
        self._refresh()

    def _sound(self, tune: str) -> None:
        if self.wants_sound:
            self.speaker.play(tune)

    def _refuse(self, message: Message) -> None:
        self._sound("refuse")
        self._say(message)

    def _say(self, message: Message) -> None:
        self.scene.blue_box.say(message)
        self.stage.setAccessibleDescription(str(message))

    def _refresh(self) -> None:
        """Bring the screen, the menus and the timer into line with the game."""
        game, battle = self.game, self.game.battle
        if battle:
            # Another copy of the program may have started the battle.
            self.set_up.hide()
            self._place_set_up()
        self._score_is_due &= game.is_over
        skill = (battle or self.store.load(OPTIONS)).rules.skill.value.capitalize()
        self.scene.show_game(game, skill if self._logbook.ranked else f"{skill}, seeded")
        if battle:
            self.scene.invite(Side.ENEMY if game.turn is Side.PLAYER else None)
            self._say(messages.in_battle(battle))
        elif self._setting_up:
            self.scene.invite(Side.PLAYER, self.set_up.ship)
            self._say(messages.placing(game.fleet, self.set_up.ship, self.set_up.direction))
        else:
            self.scene.invite(None)
            self._say(messages.in_harbour(game.fleet))
        self._refresh_menus()
        self._keep_pace()

    def _refresh_menus(self) -> None:
        battle = self.game.battle
        self._menus.refresh(battle.rules if battle and self.game.turn else None)
        self.form.actionSetUp.setChecked(self._setting_up)
        self.form.actionSetUp.setEnabled(not (self.game.turn or self._score_is_due))
        self.form.actionStart.setEnabled(battle is None)
        self.form.actionNewGame.setEnabled(not self._score_is_due)
