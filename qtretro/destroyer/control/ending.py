"""What follows the last shot: the score, and the name for the Top 10."""

from qtretro.core.messages import tr
from qtretro.destroyer.control.state import State
from qtretro.destroyer.dialogs.score import ScoreDialog
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.view.scene import DestroyerScene
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.game.sound import Sound
from qtretro.shell.game.stage import Stage
from qtretro.shell.game.top10 import ask_name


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
        session, battle = self._session, self._session.game.battle
        assert battle
        ranked = session.ranked and not self._state.opponent.shares_screen
        dialog = ScoreDialog(
            self._stage.window(),
            battle,
            self._state.opponent.names(session.game),
            session.tally(battle.rules.skill) if ranked else None,
        )
        dialog.form.again.clicked.connect(self._form.actionNewGame.trigger)
        dialog.form.debrief.clicked.connect(self._form.actionDebrief.trigger)
        if place := session.take_unnamed():
            praise = tr("Your score of {score} makes the Top 10!", score=place.entry.score)
            dialog.finished.connect(lambda: ask_name(self._stage.window(), place, praise))
        won = battle.winner is self._state.viewer
        left, right = self._scene.left.rect, self._scene.right.rect
        # After a defeat it keeps clear of the right grid, which shows the ships that got away.
        centre = self._stage.place_of(left.united(right) if won else left).center()
        dialog.pop_up(self._stage.mapToGlobal(centre))
        self._sound.play("victory" if won else "defeat")
