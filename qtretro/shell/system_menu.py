"""The menu behind a window's control box."""

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from qtretro.forms.system_menu import Ui_SystemMenu
from qtretro.shell.geometry.sizing import KeyDrag
from qtretro.shell.geometry.wayland import is_wayland
from qtretro.shell.keyboard import macos
from qtretro.shell.keyboard.by_place import KeysByPlace


class _SecondClick(QObject):
    """The open menu takes the second half of a double click on the control box, so look there."""

    def __init__(self, menu: QMenu, host: QWidget, control_box: QRect) -> None:
        super().__init__(menu)
        self._menu, self._host, self._control_box = menu, host, control_box
        self._open_for = QElapsedTimer()
        self._open_for.start()
        menu.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
            and isinstance(event, QMouseEvent)
            and self._control_box.contains(event.globalPosition().toPoint())
        ):
            self._menu.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
            self._menu.close()
            if self._open_for.elapsed() < QApplication.doubleClickInterval():
                self._host.close()
            return True
        return False


def open_system_menu(host: QWidget, control_box: QRect, *, sizable: bool) -> None:
    """Drop the menu from the control box, which is given in screen coordinates."""
    menu, form = QMenu(host), Ui_SystemMenu()
    form.setupUi(menu)
    menu.setWindowFlag(Qt.WindowType.NoDropShadowWindowHint)
    menu.aboutToHide.connect(menu.deleteLater)
    normal = host.windowState() in (Qt.WindowState.WindowNoState, Qt.WindowState.WindowActive)
    # On Wayland only the compositor moves a window, and only by the mouse.
    pinned = host.isWindow() and is_wayland()
    corner = Qt.Edge.RightEdge | Qt.Edge.BottomEdge
    for action, enabled, command in (
        (form.actionRestore, not normal, host.showNormal),
        (form.actionMove, normal and not pinned, lambda: KeyDrag(host, Qt.Edge(0))),
        (form.actionSize, normal, lambda: KeyDrag(host, corner)),
        (form.actionMinimize, not host.isMinimized(), host.showMinimized),
        (form.actionMaximize, not host.isMaximized(), host.showMaximized),
        (form.actionClose, True, host.close),
    ):
        action.setEnabled(enabled)
        action.setVisible(sizable or action in (form.actionMove, form.actionClose))
        action.triggered.connect(command)
    close = form.actionClose.text().partition("\t")[0]
    if not host.isWindow():
        form.actionClose.setText(close)
    elif macos.on_a_mac():
        key = QKeySequence(macos.CLOSE).toString(QKeySequence.SequenceFormat.NativeText)
        form.actionClose.setText(f"{close}\t{key}")
    _SecondClick(menu, host, control_box)
    menu.popup(control_box.bottomLeft() + QPoint(-1, 1))
    KeysByPlace(menu)
    menu.setActiveAction(next(each for each in menu.actions() if each.isEnabled() and each.text()))
