"""What the parts of the window share: the game, who is looking at it, and a voice."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from qtretro.destroyer.game import Game
from qtretro.destroyer.options import OPTIONS, Options
from qtretro.destroyer.rules import Rules, Side
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.view.messages import Message, player_name
from qtretro.destroyer.view.scene import DestroyerScene
from qtretro.destroyer.view.sight import Sight
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.game.accessibility import announce
from qtretro.shell.game.window import GameWindow


class Presenter(QObject):
    changed = Signal()
    """The screen must be brought into line with the game."""

    def __init__(
        self,
        window: GameWindow,
        form: Ui_Destroyer,
        session: DestroyerSession,
        scene: DestroyerScene,
    ) -> None:
        super().__init__(window)
        self.window, self.form, self.session, self.scene = window, form, session, scene
        # Not stored: after a resume, nobody knows which of two players is at the screen.
        unknown = self.rules.two_players and self.game.fleet.berths
        self.seated: Side | None = None if unknown else Side.PLAYER

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def options(self) -> Options:
        return self.window.store.load(OPTIONS)

    @property
    def rules(self) -> Rules:
        """Those of the battle, or of the one that is being set up."""
        if battle := self.game.battle:
            return battle.rules
        rules = self.options.rules
        return rules if self.game.enemy is None else replace(rules, two_players=True)

    @property
    def viewer(self) -> Side:
        """Who should be at the screen."""
        if not self.rules.two_players:
            return Side.PLAYER
        return self.game.battle.turn if self.game.battle else self.game.placer

    @property
    def is_handing_over(self) -> bool:
        return self.rules.two_players and not self.game.is_over and self.seated is not self.viewer

    def move_on(self, game: Game, tune: str = "") -> bool:
        """Save a move and show it. False if another copy of the program moved first."""
        if (written := self.session.write(game)) and tune:
            self.sound(tune)
        self.changed.emit()
        return written

    def show(self, viewer: Side, own: Sight, other: Sight) -> None:
        titles = "Your fleet", "Computer's fleet"
        if self.rules.two_players:
            titles = f"{player_name(viewer)}'s fleet", f"{player_name(viewer.other)}'s fleet"
        else:
            note = ", seeded" if not self.session.ranked else ", helped" * self.game.helped
            other = replace(other, remark=self.rules.skill.value.title() + note)
        self.scene.seat(viewer)
        self.scene.left.show(titles[0], own)
        self.scene.right.show(titles[1], other)

    def keep_in_corner(self, dialog: QWidget) -> None:
        """Put a child dialog at the upper right, and wrap the blue box's text clear of it."""
        stage = self.window.stage
        dialog.adjustSize()
        corner = stage.geometry().topRight()
        dialog.move(corner.x() + 1 - dialog.width(), corner.y())
        self.scene.blue_box.keep_left_of(int(stage.mapToScene(dialog.pos() - stage.pos()).x()))

    def sound(self, tune: str) -> None:
        if self.options.sound:
            self.window.speaker.play(tune)

    def say(self, message: Message, *, again: bool = False) -> None:
        if again or message != self.scene.blue_box.message:
            news = (line for at, line in enumerate(message.lines) if at != message.stale)
            announce(self.window.stage, *news, message.headline)
        self.scene.blue_box.say(message)
        self.window.stage.setAccessibleDescription(str(message))

    def refuse(self, message: Message) -> None:
        self.sound("refuse")
        self.say(message, again=True)
