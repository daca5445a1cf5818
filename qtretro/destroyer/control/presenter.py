"""The one step that brings the scene, the menus and the child dialogs into line with the state."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from PySide6.QtCore import QObject, QSize
from PySide6.QtWidgets import QWidget

from qtretro.core.messages import IllegalMove, tr
from qtretro.destroyer.battle import Shot
from qtretro.destroyer.control.state import Phase, State
from qtretro.destroyer.dialogs.set_up import SetUpDialog
from qtretro.destroyer.game import Game
from qtretro.destroyer.opponents import opponent_of
from qtretro.destroyer.rules import Against, Rules, Side
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.ships import Vessel
from qtretro.destroyer.view.messages import Message, Refusal, glance, turns
from qtretro.destroyer.view.rule_names import briefest_name, full_name
from qtretro.destroyer.view.scene import DestroyerScene
from qtretro.destroyer.view.sight import Sight
from qtretro.shell.announcer import Announcer
from qtretro.shell.game.accessibility import announce
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.stage import Stage


class Screen(NamedTuple):
    """All that is to be seen."""

    viewer: Side
    own: Sight
    other: Sight
    message: Message
    invited: Side | None = None
    """The grid on which a click is awaited."""
    placing: Vessel | None = None
    corner: QWidget | None = None
    """A child dialog for the upper right."""
    game: Game | None = None
    """If it is not the one in hand."""


class Part(Protocol):
    def follow(self, phase: Phase) -> Screen | None:
        """Bring its own dialog or timer into line. One part has the screen in each phase."""


class Presenter(QObject):
    def __init__(
        self,
        session: DestroyerSession,
        state: State,
        stage: Stage,
        scene: DestroyerScene,
        commands: Commands,
        parts: Sequence[Part],
    ) -> None:
        super().__init__(state)
        self._session, self._state, self._stage, self._scene = session, state, stage, scene
        self._commands, self._parts = commands, parts
        self._announcer = Announcer.of(stage)
        self._told: Message | None = None
        self._told_shots: Sequence[Shot] = ()
        for signal in (state.changed, stage.resized, commands.overtaken):
            signal.connect(self.render)
        state.refined.connect(lambda: self._show_boards(self._screen()))
        commands.refused.connect(self._refuse)

    def render(self) -> None:
        self._state.drop_outrun()
        phase, scene = self._state.phase, self._scene
        self._commands.refresh()
        self._show_boards(screen := self._screen())
        scene.invite(screen.invited, screen.placing)
        scene.blue_box.keep_left_of(self._put_in_corner(screen.corner) if screen.corner else None)
        scene.blue_box.say(screen.message)
        # The computer's reply is waited for, so that one announcement has the whole turn.
        self._announcer.is_holding_back = (
            phase is Phase.UNDER_FIRE and self._state.opponent.is_computer
        )
        if screen.message != self._told and not self._announcer.is_holding_back:
            self._tell(screen.message)
        if not screen.corner:
            self._stage.setFocus()

    def _screen(self) -> Screen:
        [screen] = filter(None, [part.follow(self._state.phase) for part in self._parts])
        if not self._state.is_in(Phase.MEETING, Phase.DEBRIEFING) and (note := self._state.note()):
            return screen._replace(message=screen.message.adding(note))
        return screen

    def _show_boards(self, screen: Screen) -> None:
        if self._state.meeting:
            # Neither the opponent nor the rules of the game in hand are what is coming.
            self._scene.left.show(tr("Your fleet"), screen.own)
            self._scene.right.show(tr("The other player's fleet"), screen.other)
            self._scene.status.show("", "")
            return
        game, viewer, other = screen.game or self._session.game, screen.viewer, screen.other
        rules = game.battle.rules if game.battle else self._session.rules
        opponent = opponent_of(rules)
        if rules.against is Against.COMPUTER:
            other = replace(other, remark=self._skill(rules, game))
        titles = opponent.titles(game)
        self._scene.seat(viewer)
        self._scene.left.show(titles[viewer], screen.own)
        self._scene.right.show(titles[viewer.other], other)
        figures = glance(game.battle, opponent.names(game)) if game.battle else ""
        caveat, names = opponent.caveat(), (full_name(rules), briefest_name(rules))
        whole, brief = (". ".join(filter(None, (caveat, name))) for name in names)
        self._scene.status.show(whole, figures, (brief, caveat))

    def _skill(self, rules: Rules, game: Game) -> str:
        skill = rules.skill.label
        if not self._session.ranked:
            #: Beside a grid's title, so keep it short. The game was started with --seed.
            return tr("{skill}, seeded", skill=skill)
        #: Beside a grid's title, so keep it short. The player has taken advice.
        return tr("{skill}, helped", skill=skill) if game.helped else skill

    def _put_in_corner(self, dialog: QWidget) -> int | None:
        """Returns where it begins in the scene, unless it is wholly above that."""
        stage = self._stage
        if isinstance(dialog, SetUpDialog):
            grid = stage.place_of(self._scene.left.grid.rect)
            dialog.fit_in(QSize(stage.width() - grid.right() - 1, stage.height()))
        dialog.adjustSize()
        corner = stage.geometry().topRight()
        dialog.move(corner.x() + 1 - dialog.width(), corner.y())
        covered = stage.mapToScene(dialog.geometry().bottomLeft() - stage.pos())
        return int(covered.x()) if covered.y() > 0 else None

    def _refuse(self, refusal: IllegalMove) -> None:
        message = self._scene.blue_box.message.refusing(refusal)
        self._scene.blue_box.say(message)
        headline = message.headline if isinstance(refusal, Refusal) else ""
        announce(self._stage, headline, *message.lines)

    def _tell(self, message: Message) -> None:
        """The blue box keeps each side's last turn in view, but a shot is spoken only once."""
        battle, told = self._session.game.battle, self._told_shots
        shots = battle.shots if battle else ()
        new = shots[len(told) :] if shots[: len(told)] == told else shots
        self._told, self._told_shots = message, shots
        news = turns(new, self._state.opponent.names(self._session.game)) if message.reports else ()
        prompt = message.headline, *message.lines[message.reports :]
        announce(self._stage, *news, *prompt, passing=not news)
