"""The help window. Its pages are the HTML files in resources/help."""

from PySide6.QtCore import QEvent, QSize, QUrl
from PySide6.QtGui import QKeySequence, QShortcut

from qtretro.core.resources import RESOURCES
from qtretro.forms.help import Ui_Help
from qtretro.shell.help_reading import HelpReading
from qtretro.shell.style.assets import Face, font
from qtretro.shell.style.schemes import Role
from qtretro.shell.window import Window
from qtretro.storage.store import Store

PAGES = RESOURCES / "help"


def _lettering(face: Face) -> str:
    # Bold is a face of its own: Qt's imitation bold would blur.
    family, height = face.value
    return f"font-family: '{family}'; font-size: {height}px; font-weight: normal;"


class HelpWindow(Window):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "help")
        self.form = form = Ui_Help()
        form.setupUi(self)
        form.page.setFont(font(Face.SMALL))
        form.page.setSearchPaths([str(PAGES), str(RESOURCES)])
        form.page.document().setDocumentMargin(10)
        self._set_style_sheet()
        form.actionContents.triggered.connect(lambda: self.turn_to("contents"))
        HelpReading(form.page)
        form.page.setFocus()
        for key, button in (("C", form.contents), ("B", form.back)):
            QShortcut(QKeySequence(key), self, button.click)

    def turn_to(self, page: str) -> None:
        self.form.page.setSource(QUrl(f"{page}.html"))

    def sizeHint(self) -> QSize:
        return QSize(480, 440)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.centralWidget():
            self._set_style_sheet()
            self.form.page.reload()
        super().changeEvent(event)

    def _set_style_sheet(self) -> None:
        self.form.page.document().setDefaultStyleSheet(f"""
            .title {{ {_lettering(Face.SYSTEM)} margin-top: 0; margin-bottom: 8px }}
            .heading {{ {_lettering(Face.SYSTEM)} margin-top: 12px; margin-bottom: 4px }}
            b, th {{ {_lettering(Face.DIALOG)} }}
            p {{ margin-top: 6px; margin-bottom: 6px }}
            td, th {{ padding: 2px 12px 2px 0; text-align: left }}
            a {{ color: {self.palette().color(Role.Link).name()} }}
        """)
