"""The dialog that asks the host whether to admit a guest."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.core.scores import shown_name
from qtretro.forms.destroyer_knock import Ui_Knock
from qtretro.net.link import Knock
from qtretro.shell.announcer import in_sentences
from qtretro.shell.dialogs import Dialog
from qtretro.shell.style.assets import picture

_TOO_SOON_MS = 500


class KnockDialog(Dialog):
    def __init__(self, parent: QWidget, knock: Knock) -> None:
        self.form = form = Ui_Knock()
        super().__init__(parent, form)
        self.help_page = "destroyer-network"
        form.icon.setPixmap(picture("icons/question"))
        form.who.setText(tr("{name} asks to join your game.", name=shown_name(knock.name)))
        form.address.setText(tr("From {address}", address=knock.address))
        form.words.setVisible(bool(knock.words))
        if knock.words:
            form.words.setText(tr("Check words: {words}", words=knock.words))
        elif knock.is_friend:
            form.advice.setText(tr("You have played each other before. The connection is private."))
        else:
            form.advice.setText(
                tr("This is KNavalBattle. The game is not private, and cheating is not checked.")
            )
        labels = form.who, form.address, form.words, form.advice
        self.setAccessibleDescription(in_sentences(*(each.text() for each in labels)))
        form.ok.setFocus()
        self.too_soon = QTimer(self, singleShot=True, interval=_TOO_SOON_MS)
        """Runs for the first moment, when a key or a click may be meant for something else."""
        self.too_soon.setTimerType(Qt.TimerType.PreciseTimer)
        self.too_soon.start()

    def accept(self) -> None:
        if not self.too_soon.isActive():
            super().accept()
