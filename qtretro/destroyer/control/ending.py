"""What follows the last shot: the score, the name for the Top 10, and the list."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction

from qtretro.core.messages import tr
from qtretro.destroyer.battle import Battle
from qtretro.destroyer.control.state import State
from qtretro.destroyer.rules import Against
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.stats import VariantWin, Victory
from qtretro.destroyer.view.match_messages import standing
from qtretro.destroyer.view.network_messages import checked
from qtretro.destroyer.view.scene import DestroyerScene
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.game.sound import Sound
from qtretro.shell.game.stage import Stage
from qtretro.storage.high_scores import Place

if TYPE_CHECKING:
    from qtretro.destroyer.dialogs.score import ScoreDialog


class Ending:
    def __init__(
        self,
        stage: Stage,
        scene: DestroyerScene,
        session: DestroyerSession,
        state: State,
        sound: Sound,
        form: Ui_Destroyer,
    ) -> None:
        self._stage, self._scene, self._session, self._state = stage, scene, session, state
        self._sound, self._form = sound, form

    def show_score(self) -> None:
        from qtretro.destroyer.dialogs.score import ScoreDialog

        game, form = self._session.game, self._form
        battle, names = game.battle, self._state.opponent.names(game)
        assert battle
        actions = form.actionRematch, form.actionNewGame, form.actionDebrief
        dialog = ScoreDialog(self._stage.window(), battle, names, self._note(battle), *actions)
        if game.remote:
            self._follow_check(dialog, battle)
        place = self._session.take_unnamed()
        dialog.finished.connect(lambda: self._go_on(place, dialog.chosen))
        won = battle.winner is self._state.viewer
        dialog.pop_up(self._centre(dialog, won=won))
        self._sound.play("victory" if won else "defeat")

    def _follow_check(self, dialog: "ScoreDialog", battle: Battle) -> None:
        """The other fleet may come after the dialog has opened, and may even change the result."""
        shown = self._session.game.id, battle.winner

        def follow() -> None:
            game = self._session.game
            if game.battle and (game.id, game.battle.winner) == shown:
                dialog.form.record.setText(self._note(game.battle))
            else:
                dialog.reject()

        self._state.changed.connect(follow)
        dialog.finished.connect(lambda: self._state.changed.disconnect(follow))

    def _note(self, battle: Battle) -> str:
        from qtretro.destroyer.dialogs.score import record

        session = self._session
        match = standing(session.summary, session.game.names) if session.ranked else ""
        if self._state.opponent.shares_screen:
            return match or tr("A game for two is not ranked.")
        if remote := session.game.remote:
            return "\n".join(filter(None, (checked(remote, session.game.names[1]), match)))
        if not session.ranked:
            return tr("A seeded game is not ranked.")
        if battle.rules.against is not Against.COMPUTER:
            return ""
        return record(battle, session.summary, helped=session.game.helped)

    def _centre(self, dialog: "ScoreDialog", *, won: bool) -> QPoint:
        stage, left, right = self._stage, self._scene.left.rect, self._scene.right.rect
        centre = stage.place_of(left.united(right) if won else left).center()
        if not won:
            # It keeps clear of the right grid, which shows the ships that got away.
            dialog.adjustSize()
            edge = stage.place_of(self._scene.right.grid.rect).left()
            centre.setX(min(centre.x(), edge - dialog.width() // 2 - 1))
        return stage.mapToGlobal(centre)

    def _go_on(self, place: Place[Any] | None, chosen: QAction | None) -> None:
        """The name, then the list, and only then what was chosen."""
        from qtretro.destroyer.dialogs.top10 import show_top10
        from qtretro.shell.game.top10 import ask_name

        window, then = self._stage.window(), chosen.trigger if chosen else lambda: None
        if not place:
            then()
            return
        asking = ask_name(
            window, place, _praise(place.entry), lambda _: show_top10(window, self._session, then)
        )
        asking.finished.connect(lambda accepted: accepted or then())


def _praise(win: Victory | VariantWin) -> str:
    if win.helped:
        return tr("You make the Top 10, below the wins without advice.")
    if isinstance(win, Victory):
        return tr("Your score of {score} makes the Top 10!", score=win.score)
    return tr(
        "Your win in {n} shot makes the Top 10!|Your win in {n} shots makes the Top 10!",
        "",
        win.shots,
    )
