"""The help window: its page, its button bar, and the way back."""

from PySide6.QtCore import QEvent, QRect, QSize, QUrl

from qtretro.core.messages import tr
from qtretro.core.resources import RESOURCES
from qtretro.forms.help import Ui_Help
from qtretro.forms.help_history import Ui_HelpHistory
from qtretro.shell.help import pages
from qtretro.shell.help.index import Index
from qtretro.shell.help.links import Underliner
from qtretro.shell.help.pop_up import PopUp
from qtretro.shell.help.reading import HelpReading
from qtretro.shell.help.search import SearchDialog
from qtretro.shell.help.topics import TopicsDialog
from qtretro.shell.keyboard.hot_letters import InstantAlt, bare_key
from qtretro.shell.style.assets import Face, font
from qtretro.shell.style.schemes import Role
from qtretro.shell.window import Window
from qtretro.storage.store import Store


def _lettering(face: Face) -> str:
    # Bold is a face of its own: Qt's imitation bold would blur.
    family, height = face.value
    return f"font-family: '{family}'; font-size: {height}px; font-weight: normal;"


class HelpWindow(Window):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "help")
        self.form = form = Ui_Help()
        form.setupUi(self)
        self.page_name = ""
        self._way_back: list[tuple[str, int]] = []
        """Each page that was left, and how far it had been scrolled."""
        self._visited: dict[str, pages.Page] = {}
        form.page.setFont(font(Face.SMALL))
        form.page.setSearchPaths([str(RESOURCES)])
        form.page.document().setDocumentMargin(10)
        form.page.anchorClicked.connect(self._follow)
        Underliner(form.page)
        self._reading = HelpReading(form.page)
        form.page.setFocus()
        for button, action, run in (
            (form.contents, form.actionContents, lambda: self.turn_to("contents")),
            (form.search, form.actionSearch, self._search),
            (form.back, form.actionBack, self._go_back),
            (form.history, form.actionHistory, self._show_history),
        ):
            action.triggered.connect(run)
            button.clicked.connect(action.trigger)
            bare_key(self, button.text()).activated.connect(button.click)
        InstantAlt(self).cover(self)
        form.actionHowTo.triggered.connect(lambda: self.turn_to("help"))
        self.help_wanted.connect(self.turn_to)

    def turn_to(self, page: str) -> None:
        if self.page_name not in ("", page):
            self._way_back.append((self.page_name, self.form.page.verticalScrollBar().value()))
        self._open(page, 0)

    def define(self, term: str) -> PopUp:
        """Pop up a definition by the link just chosen, which holds the page's cursor."""
        page, cursor = self.form.page, self.form.page.textCursor()
        last_line = page.cursorRect(cursor)
        cursor.setPosition(cursor.selectionStart())
        word = page.cursorRect(cursor).united(last_line)
        pop_up = PopUp(page, pages.definitions()[term])
        pop_up.show_by(QRect(page.viewport().mapToGlobal(word.topLeft()), word.size()))
        return pop_up

    def sizeHint(self) -> QSize:
        return QSize(480, 440)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.centralWidget() and self.page_name:
            self._lay_out(self.form.page.verticalScrollBar().value())
        super().changeEvent(event)

    def _follow(self, link: QUrl) -> None:
        if link.hasFragment():
            self.define(link.fragment())
        else:
            self.turn_to(link.path().removesuffix(".html"))

    def _go_back(self) -> None:
        self._open(*self._way_back.pop())

    def _search(self) -> None:
        self._offer(SearchDialog(self, Index(map(pages.read, pages.names()))))

    def _show_history(self) -> None:
        dialog = TopicsDialog(self, form := Ui_HelpHistory())
        dialog.list_topics(reversed(self._visited.values()))
        form.topics.setFocus()
        self._offer(dialog)

    def _offer(self, dialog: TopicsDialog) -> None:
        dialog.chosen.connect(self.turn_to)
        dialog.pop_up()

    def _open(self, name: str, scrolled: int) -> None:
        page = pages.read(name)
        self._visited.pop(name, None)
        self.page_name, self._visited[name] = name, page
        self._lay_out(scrolled)
        #: The help window's title. The name is a game's, or qtretro.
        self.setWindowTitle(tr("{name} Help", name=pages.game_of(name) or "qtretro"))
        for back in (self.form.back, self.form.actionBack):
            back.setEnabled(bool(self._way_back))
        self._reading.tell_title(page.title)

    def _lay_out(self, scrolled: int) -> None:
        view = self.form.page
        view.document().setDefaultStyleSheet(f"""
            .title {{ {_lettering(Face.SYSTEM)} margin-top: 0; margin-bottom: 8px }}
            .heading {{ {_lettering(Face.SYSTEM)} margin-top: 12px; margin-bottom: 4px }}
            .topic {{ margin: 0 0 1px 36px }}
            .sample {{ margin-left: 24px }}
            b, th {{ {_lettering(Face.DIALOG)} }}
            p {{ margin-top: 6px; margin-bottom: 6px }}
            td, th {{ padding: 2px 12px 2px 0; text-align: left }}
            th {{ white-space: nowrap }}
            a {{ color: {self.palette().color(Role.Link).name()}; text-decoration: none }}
        """)
        view.setHtml(self._visited[self.page_name].html)
        # Asking for the size finishes the layout, without which there is nowhere to scroll to.
        view.document().size()
        view.verticalScrollBar().setValue(scrolled)
