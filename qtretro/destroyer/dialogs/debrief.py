"""Debrief: a finished battle, shot by shot on the grids."""

from dataclasses import replace

from qtretro.core.history import History
from qtretro.core.task import Task
from qtretro.core.words import counted
from qtretro.destroyer.ai.analysis import admirals_shots, wasted_shots
from qtretro.destroyer.control.presenter import Presenter
from qtretro.destroyer.rules import Battle, Side
from qtretro.destroyer.view.messages import Message, player_name, report
from qtretro.destroyer.view.sight import Sight
from qtretro.forms.destroyer_debrief import Ui_Debrief
from qtretro.shell.dialogs import Dialog
from qtretro.shell.game.task_runner import TaskRunner


class DebriefDialog(Dialog):
    """Its scroll bar counts the shots of both sides. At 0 is the summary."""

    def __init__(self, presenter: Presenter, history: History[Battle]) -> None:
        self.form = form = Ui_Debrief()
        super().__init__(presenter.window, form, child=True)
        self._presenter, self.history = presenter, history
        self.wasted: list[int] = []
        self.admiral: int | None = None
        form.shot.setInvertedControls(False)
        form.shot.setMaximum(history.cursor)
        form.shot.valueChanged.connect(lambda: presenter.changed.emit())
        form.wasted.clicked.connect(self._go_to_next_wasted)
        for button in (form.wasted, form.cancel):
            self.bind_hot_letter(button)
        TaskRunner(self).start(self._study(), lambda _: presenter.changed.emit(), after_frame=True)
        self.show()
        form.shot.setFocus()

    def replay(self) -> None:
        presenter, number = self._presenter, self.form.shot.value()
        battle, viewer = self.history.positions[number], presenter.viewer
        presenter.show(viewer, self._sight(number, viewer), self._sight(number, viewer.other))
        presenter.scene.invite(None)
        presenter.keep_in_corner(self)
        self.form.wasted.setEnabled(bool(self.wasted))
        if not number:
            presenter.say(self._summary())
            return
        lines = [report([battle.shots[-1]], by_name=battle.rules.two_players)]
        lines += ["Wasted: no ship could have been there."] * (number in self.wasted)
        presenter.say(Message(f"Shot {number} of {self.history.cursor}", tuple(lines)))

    def _study(self) -> Task[None]:
        self.wasted = yield from wasted_shots(self.history)
        end = self.history.now
        self.admiral = yield from admirals_shots(end.fleet(self._presenter.viewer.other), end.seed)

    def _sight(self, number: int, side: Side) -> Sight:
        battle = self.history.positions[number]
        wasted = (battle.shots[each - 1] for each in self.wasted if each <= number)
        return replace(
            Sight.in_battle(battle, side, self._presenter.viewer),
            berths=battle.fleet(side).berths,
            wasted=tuple(shot.cell for shot in wasted if shot.side is not side),
            under_fire=bool(number) and battle.shots[-1].side is not side,
        )

    def _summary(self) -> Message:
        end, viewer = self.history.now, self._presenter.viewer
        headline = "Debrief: step with the arrow keys"
        if self.admiral is None:
            return Message(headline, ("The Admiral is studying the battle...",))
        who = player_name(viewer) if end.rules.two_players else "You"
        fired = counted(len(end.chart(viewer).answers), "shot")
        wasted = sum(end.shots[number - 1].side is viewer for number in self.wasted)
        lines = (
            f"{who} fired {fired}, and wasted {wasted or 'none'}.",
            f"The Admiral would sink that fleet in about {self.admiral}.",
        )
        return Message(headline, lines)

    def _go_to_next_wasted(self) -> None:
        later = [number for number in self.wasted if number > self.form.shot.value()]
        self.form.shot.setValue((later or self.wasted)[0])
        self.form.shot.setFocus()
