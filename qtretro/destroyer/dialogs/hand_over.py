"""Between two players' turns: only what both of them know is on the screen."""

from dataclasses import replace

from PySide6.QtGui import QAction

from qtretro.destroyer.control.presenter import Presenter
from qtretro.destroyer.view import messages
from qtretro.destroyer.view.sight import Cover, Sight
from qtretro.forms.destroyer_hand_over import Ui_HandOver
from qtretro.shell.dialogs import Dialog
from qtretro.shell.game.keys import bind


class HandOverDialog(Dialog):
    """Ready is neither Enter nor Space nor over the right grid: a shot too many must not be it."""

    def __init__(self, presenter: Presenter) -> None:
        self.form = form = Ui_HandOver()
        super().__init__(presenter.window, form, child=True)
        self._presenter = presenter
        key = QAction(self)
        bind(key, "R")
        self.addAction(key)
        key.triggered.connect(self.accept)
        form.ready.clicked.connect(self.accept)
        self.hide()

    def reject(self) -> None:
        """There is no way on but Ready."""

    def cover(self) -> None:
        presenter, battle, to = self._presenter, self._presenter.game.battle, self._presenter.viewer
        presenter.seated = None
        shutter = Sight.hidden(Cover.SHUTTER)
        # The grid that was just fired at stays up, so that the shooter sees the shot land.
        if battle and battle.shots:
            shooter = battle.shots[-1].side
            target = Sight.in_battle(battle, shooter.other, shooter)
            presenter.show(shooter, shutter, replace(target, under_fire=False))
        else:
            presenter.show(to, shutter, shutter)
        presenter.scene.invite(None)
        presenter.say(messages.handing_over(to, battle))
        self.form.whose.setText(f"{messages.player_name(to)}'s turn")
        self.form.warning.setText(f"{messages.player_name(to.other)}, look away.")
        self.adjustSize()
        stage = presenter.window.stage
        place = self.geometry()
        place.moveCenter(stage.place_of(presenter.scene.left.grid.rect).center() + stage.pos())
        self.setGeometry(place)
        self.show()
        self.raise_()
