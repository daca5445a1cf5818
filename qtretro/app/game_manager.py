"""Game Manager: a group window of icons, after Program Manager."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QKeySequence,
    QMouseEvent,
    QResizeEvent,
    QShortcut,
    QWindowStateChangeEvent,
)
from PySide6.QtWidgets import QLabel, QListWidget, QWidget

from qtretro.catalog import GAMES
from qtretro.core.messages import tr
from qtretro.forms.manager import Ui_Manager
from qtretro.forms.manager_group import Ui_Group
from qtretro.shell.frame import Border, Frame
from qtretro.shell.game.today import DateWatcher, local_date
from qtretro.shell.geometry.screens import DIALOG_ROOM
from qtretro.shell.geometry.sizing import kept_inside
from qtretro.shell.main_window import MainWindow
from qtretro.shell.style import pixels
from qtretro.shell.style.assets import Face, font, picture
from qtretro.shell.style.icons import NAME, fill_icons
from qtretro.storage.store import Store

_MARGIN = 12
_BESIDE_ICONS = QSize(60, 190)
_LOOK_MS = 10 * 60 * 1000


def _fill(view: QListWidget, titles: dict[str, str]) -> None:
    fill_icons(view, {name: (title, picture(f"icons/{name}")) for name, title in titles.items()})


class _Line(QLabel):
    double_clicked = Signal()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.double_clicked.emit()


class Group(QWidget):
    """The Games window inside Game Manager. As in Program Manager, closing it minimizes it."""

    minimized = Signal(bool)

    def __init__(self, workspace: QWidget) -> None:
        super().__init__(workspace)
        self.frame = Frame(self, Border.SIZING)
        self.form = Ui_Group()
        self.form.setupUi(self)
        self._workspace = workspace
        self._restored = QRect()
        self._arranged = QRect()

    def fit(self) -> None:
        """Keep inside the workspace, and go on filling it unless the player has moved it."""
        room = self._workspace.rect()
        if self.geometry() == self._arranged and not self.isMaximized():
            wanted = self._arranged = pixels.inset(room, _MARGIN)
        else:
            wanted = QRect(self.pos(), self.size().boundedTo(room.size()))
        filling = pixels.inset(room, -Border.SIZING.value)
        state = self.windowState()
        self.setGeometry(filling if self.isMaximized() else kept_inside(wanted, room))
        # Qt takes any new geometry for the end of being maximized.
        self.overrideWindowState(state)

    def arrange(self) -> None:
        self.showNormal()
        self._arranged = pixels.inset(self._workspace.rect(), _MARGIN)
        self.setGeometry(self._arranged)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
        self.showMinimized()

    def changeEvent(self, event: QEvent) -> None:
        if isinstance(event, QWindowStateChangeEvent) and not event.isOverride():
            if self.isMinimized():
                # Queued, because showMinimized shows the widget once it has set the state.
                QTimer.singleShot(0, self, lambda: self.setVisible(not self.isMinimized()))
            elif self.isMaximized() and self._restored.isNull():
                self._restored = self.geometry()
            elif not self.isMaximized() and not self._restored.isNull():
                self.setGeometry(self._restored)
                self._restored = QRect()
            self.fit()
            self.minimized.emit(self.isMinimized())
        super().changeEvent(event)


class GameManager(MainWindow):
    chosen = Signal(str)
    """The name of a game to open."""
    day_chosen = Signal(str)
    """The name of a game whose game of the day is to be played."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, "manager")
        self.form = form = Ui_Manager()
        form.setupUi(self)
        _fill(form.minimized, {"manager": tr("Games")})
        self.group = Group(form.workspace)
        self.group.minimized.connect(form.minimized.setVisible)
        form.minimized.hide()
        form.workspace.setMinimumSize(1, 1)
        self.icons = self.group.form.icons
        games = {game.name: game.title for game in GAMES}
        #: Also an icon's label, on up to two lines.
        _fill(self.icons, games | {"control-panel": tr("Control Panel"), "help": tr("Help")})
        self._lines: list[tuple[QLabel, Callable[[], str]]] = []
        for game in GAMES:
            entry = game.entry()
            line = self._add_line(tr("{game}:", game=game.title), partial(entry.summary, store))
            line.double_clicked.connect(partial(self.chosen.emit, game.name))
            line = self._add_line("", lambda it=entry: it.daily_summary(store, local_date()))
            line.double_clicked.connect(partial(self.day_chosen.emit, game.name))
        self._arranged = False

        # By double click on every platform: `activated` leaves out Enter on macOS.
        self.icons.doubleClicked.connect(self._open)
        form.minimized.doubleClicked.connect(self._open)
        form.actionOpen.triggered.connect(self._open)
        QShortcut(QKeySequence("Return"), form.workspace, self._open)
        form.actionPaste.triggered.connect(self._paste)
        form.actionArrange.triggered.connect(self._arrange)
        form.actionContents.triggered.connect(lambda: self.show_help("contents"))
        form.actionAbout.triggered.connect(self._show_about)
        for game in GAMES:
            store.recover(game.entry().KIND)
        store.results_changed.connect(self.activated)
        DateWatcher(self, local_date, _LOOK_MS).changed.connect(self.activated)
        self.activated()
        self.icons.setFocus()

    def sizeHint(self) -> QSize:
        """Larger, in a language whose labels need it."""
        icons = [
            self.icons.sizeHintForIndex(self.icons.model().index(row, 0))
            for row in range(self.icons.count())
        ]
        lines = max(line.fontMetrics().horizontalAdvance(line.text()) for line, _ in self._lines)
        names = max(self.fontMetrics().horizontalAdvance(game.title) for game in GAMES)
        inside = max(sum(icon.width() for icon in icons), names + lines + 24)
        height = _BESIDE_ICONS.height() + max(icon.height() for icon in icons)
        return QSize(min(max(440, inside + _BESIDE_ICONS.width()), DIALOG_ROOM.width()), height)

    def activated(self) -> None:
        for line, text in self._lines:
            line.setText(text())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._arranged:
            self.group.fit()
        else:
            self._arrange()

    def _add_line(self, heading: str, text: Callable[..., str]) -> _Line:
        line = _Line(wordWrap=True)
        line.setFont(font(Face.SMALL))
        records, row = self.group.form.records, len(self._lines)
        records.addWidget(QLabel(heading), row, 0, Qt.AlignmentFlag.AlignTop)
        records.addWidget(line, row, 1)
        self._lines.append((line, text))
        return line

    def _show_about(self) -> None:
        credit = tr(
            "Golf Solitaire is by Charles A. Hardy (1991), and Destroyer for Windows by Don "
            "Krafcheck (1992). These are new programs after theirs, and we are not connected with "
            "either author."
        )
        self.show_about(credit, tr("&Help"))

    def _paste(self) -> None:
        from qtretro.shell.challenge.exchange import paste

        paste(self, QGuiApplication.clipboard().text())

    def _arrange(self) -> None:
        self._arranged = True
        self.group.arrange()
        self.icons.setFocus()

    def _open(self) -> None:
        name = self.icons.currentItem().data(NAME)
        if self.group.isMinimized():
            self.group.showNormal()
            self.icons.setFocus()
        elif name == "control-panel":
            self.form.actionControlPanel.trigger()
        elif name == "help":
            self.show_help("contents")
        else:
            self.chosen.emit(name)
