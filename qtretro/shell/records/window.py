"""The Records window: a game's pages under tabs, and the buttons that act on all records."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QLayout, QPushButton, QTabBar, QVBoxLayout, QWidget

from qtretro.forms.records import Ui_Records
from qtretro.shell.announcer import Announcer
from qtretro.shell.dialogs import Dialog
from qtretro.shell.fitting import TABLE_ROOM
from qtretro.shell.keyboard.hot_letters import InstantAlt, bare_key, click_on_hot_letter
from qtretro.shell.records.restore import RestoreDialog
from qtretro.shell.records.transfer import export_records, import_records
from qtretro.shell.style import controls, pixels
from qtretro.shell.style.schemes import Role
from qtretro.shell.window import Window

_PAGE_HEIGHT, _TAB_HEIGHT = 246, 21


class Page(QWidget):
    """A page of the Records window. Its focus proxy is where the keyboard starts."""

    def __init__(self, dialog: Dialog) -> None:
        super().__init__(dialog)
        self.dialog, self.column = dialog, QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(3)
        self.default: QPushButton | None = None
        """What Enter presses while it is enabled, in place of Close."""

    def refresh(self) -> None:
        """Show the records as they are now."""
        raise NotImplementedError

    def add_button(self, row: QLayout, label: str, run: Callable[[], object]) -> QPushButton:
        row.addWidget(button := QPushButton(label, self))
        button.clicked.connect(lambda: run())
        click_on_hot_letter(self, button)
        return button


class _Tabs(QTabBar):
    """Index tabs. Each has its number for a hot letter, which leaves the alphabet to the pages."""

    def label(self, number: int) -> str:
        return f"&{number + 1} {self.tabText(number)}"

    def tabSizeHint(self, number: int) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.label(number)) + 16, _TAB_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, foot = self.palette(), self.height() - 1
        edge = palette.color(Role.WindowText)
        with QPainter(self) as painter:
            pixels.keep_crisp(painter)
            painter.fillRect(0, foot, self.width(), 1, edge)
            for number in range(self.count()):
                is_front = number == self.currentIndex()
                tab = self.tabRect(number).adjusted(0, 0 if is_front else 2, -2, 2 * is_front)
                if is_front:
                    painter.fillRect(pixels.inset(tab, 1), palette.color(Role.Window))
                else:
                    controls.button_face(painter, pixels.inset(tab, 1), palette, down=False, lit=1)
                pixels.box(painter, tab, edge, cut=1)
                ink = edge if is_front else palette.color(Role.ButtonText)
                tab.setBottom(foot)
                label = pixels.write_label(painter, tab, self.label(number), ink, pixels.CENTRE)
                if is_front and self.hasFocus():
                    controls.focus_box(painter, label.adjusted(-3, -1, 3, 1), ink)


class RecordsDialog(Dialog):
    def __init__(
        self,
        window: Window,
        help_page: str,
        pages: Mapping[str, Callable[[Dialog], Page]],
        ask_to_clear: Callable[[QWidget], object],
        first: int = 0,
    ) -> None:
        """`pages` has what builds each page, by its title. It is called when first needed."""
        self.form = form = Ui_Records()
        super().__init__(window, form)
        self.help_page, self._builders = help_page, list(pages.values())
        self._built: dict[int, Page] = {}
        form.pages.setFixedSize(TABLE_ROOM, _PAGE_HEIGHT)
        self._add_tabs(*pages)
        self.tabs.setCurrentIndex(first)
        self.tabs.currentChanged.connect(self._turn_page)
        for button in form.export, form.import_, form.restore:
            button.setEnabled(bool(window.game_kinds))
        form.export.clicked.connect(lambda: export_records(window, self))
        form.import_.clicked.connect(lambda: import_records(window, self))
        form.restore.clicked.connect(lambda: RestoreDialog(window, self).pop_up())
        form.clear.clicked.connect(lambda: ask_to_clear(self))
        form.help.clicked.connect(self.show_help)
        window.store.results_changed.connect(self._refresh)
        self.finished.connect(lambda: window.store.results_changed.disconnect(self._refresh))
        self._show_page()
        self._focus_page()

    @property
    def page(self) -> Page:
        """The page on show, which is built when first asked for."""
        if (number := self.tabs.currentIndex()) not in self._built:
            self._built[number] = page = self._builders[number](self)
            self.form.pages.addWidget(page)
            InstantAlt(page).cover(page)
        return self._built[number]

    def _add_tabs(self, *titles: str) -> None:
        self.tabs = tabs = _Tabs(self, expanding=False, usesScrollButtons=False)
        tabs.setAccessibleName(self.windowTitle())
        self.form.column.insertWidget(0, tabs)
        for number in map(tabs.addTab, titles):
            keys = bare_key(self, tabs.label(number), with_alt=True)
            keys.activated.connect(partial(tabs.setCurrentIndex, number))
        for step, key in (1, QKeySequence.StandardKey.NextChild), (-1, "Ctrl+Shift+Tab"):
            QShortcut(QKeySequence(key), self, partial(self._step, step))

    def _step(self, by: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + by) % self.tabs.count())

    def _turn_page(self) -> None:
        is_on_tabs = self.tabs.hasFocus()
        self._show_page()
        if not is_on_tabs:
            self._focus_page()
        if description := self.accessibleDescription():
            Announcer.of(self).say(description)

    def _show_page(self) -> None:
        form = self.form
        # First, so that a screen reader finds the page filled when the focus reaches it.
        self._refresh()
        form.pages.setCurrentWidget(self.page)
        parts = self.page.findChildren(QWidget)
        parts = [it for it in parts if it.focusPolicy() != Qt.FocusPolicy.NoFocus]
        buttons = form.export, form.import_, form.restore, form.clear, form.shut, form.help
        for before, after in pairwise((self.tabs, *parts, *buttons)):
            self.setTabOrder(before, after)

    def _focus_page(self) -> None:
        start = self.page.focusProxy()
        (start if start and start.isVisibleTo(self) else self.form.shut).setFocus()
        self._choose_default()

    def _refresh(self) -> None:
        self.page.refresh()
        self.setAccessibleDescription(self.page.accessibleDescription())
        if not isinstance(self.focusWidget(), QPushButton):
            self._choose_default()

    def _choose_default(self) -> None:
        default = self.page.default
        (default if default and default.isEnabled() else self.form.shut).setDefault(True)
