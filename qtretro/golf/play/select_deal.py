"""Choosing a deal by its number."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import InputError, tr
from qtretro.forms.golf_select_deal import Ui_SelectDeal
from qtretro.golf.model.cards import parse_deal
from qtretro.shell.dialogs import Dialog, tell


class SelectDealDialog(Dialog):
    def __init__(self, parent: QWidget, current: int | None, choose: Callable[[int], None]) -> None:
        self.form = form = Ui_SelectDeal()
        super().__init__(parent, form)
        self.help_page = "golf-deals"
        self._choose = choose
        form.number.setText(str(current or ""))
        form.number.selectAll()
        form.number.setFocus()

    def accept(self) -> None:
        try:
            deal = parse_deal(self.form.number.text())
        except InputError as error:
            tell(
                self,
                self.windowTitle(),
                tr("There is no such deal: {cause}.", cause=error.text),
                "warning",
            )
            self.form.number.selectAll()
            self.form.number.setFocus()
        else:
            super().accept()
            self._choose(deal)
