"""The dialog that asks one of two players to look away."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.forms.destroyer_hand_over import Ui_HandOver
from qtretro.shell.dialogs import Dialog
from qtretro.shell.keyboard.hot_letters import bare_key


class HandOverDialog(Dialog):
    """Ready is neither Enter nor Space nor over the right grid: a shot too many must not be it."""

    def __init__(self, parent: QWidget) -> None:
        self.form = form = Ui_HandOver()
        super().__init__(parent, form, child=True)
        bare_key(self, form.ready.text()).activated.connect(self.accept)
        form.ready.clicked.connect(self.accept)
        self.hide()

    def reject(self) -> None:
        """There is no way on but Ready."""

    def show_at(self, centre: QPoint, player: str, other: str) -> None:
        #: A heading, when two share one screen.
        self.form.whose.setText(tr("{player}'s turn", player=player))
        self.form.warning.setText(tr("{player}, look away.", player=other))
        self.show_over(centre)
