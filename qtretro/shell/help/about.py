"""The About box of a game."""

from qtretro import __version__
from qtretro.core.messages import tr
from qtretro.forms.about import Ui_About
from qtretro.shell.dialogs import Dialog
from qtretro.shell.style.assets import picture
from qtretro.shell.window import Window


class AboutDialog(Dialog):
    def __init__(self, window: Window, credit: str, help_label: str) -> None:
        self.form = form = Ui_About()
        super().__init__(window, form)
        self.setWindowTitle(tr("About {title}", title=window.windowTitle()))
        form.icon.setPixmap(picture(f"icons/{window.name}"))
        form.title.setText(window.windowTitle())
        form.version.setText(f"qtretro {__version__}")
        form.credit.setText(credit)
        form.rules.setText(help_label)
        form.rules.clicked.connect(self.accept)
        form.rules.clicked.connect(lambda: window.help_wanted.emit(None))
