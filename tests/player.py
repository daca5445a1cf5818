"""What a player does and sees, for tests that run in this process."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from qtretro.audio import tones
from qtretro.audio.speaker import Speaker

VGA = {
    int(colour, 16)
    for colour in (
        *("000000", "800000", "008000", "808000", "000080", "800080", "008080", "808080"),
        *("C0C0C0", "FF0000", "00FF00", "FFFF00", "0000FF", "FF00FF", "00FFFF", "FFFFFF"),
    )
}


class Listener(Speaker):
    """A silent speaker that notes what it was asked to play."""

    def __init__(self):
        super().__init__(muted=True)
        self.heard = []
        self.pitches = []
        self.playing = None

    def play(self, name, semitones=0):
        assert tones.milliseconds(tones.tune(name)) > 0
        self.heard.append(name)
        self.pitches.append(semitones)
        self.playing = name

    def stop(self):
        self.playing = None


def dialog(window):
    """The modal dialog in front of a window, or None."""
    QApplication.processEvents()
    shown = [each for each in window.findChildren(QDialog) if each.isWindow() and each.isVisible()]
    return shown[-1] if shown else None


def press(window, *keys):
    """Press keys such as "d" or "Ctrl+Z" in the window, or in the dialog or menu in front of it."""
    for key in keys:
        front = dialog(window) or window
        if not (front.isActiveWindow() or QApplication.activePopupWidget()):
            front.activateWindow()
            assert QTest.qWaitForWindowActive(front)
        chord = QKeySequence(key)[0]
        target = QApplication.activePopupWidget() or front.focusWidget() or front
        QTest.keyClick(target, chord.key(), chord.keyboardModifiers())


def on_stage(window, point):
    """Where a point of the scene, given as QPoint or (x, y), lies in the stage's viewport."""
    point = point if isinstance(point, QPoint) else QPoint(*point)
    return window.stage.mapFromScene(QPointF(point))


def click(window, point, button=Qt.MouseButton.LeftButton):
    QTest.mouseClick(window.stage.viewport(), button, pos=on_stage(window, point))


def push(button):
    QTest.mouseClick(button, Qt.MouseButton.LeftButton, pos=QPoint(6, button.height() // 2))


def colours(picture):
    """The set of RGB values in a QImage or QPixmap."""
    image = picture if isinstance(picture, QImage) else picture.toImage()
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    data, width = bytes(image.constBits()), image.bytesPerLine()
    # Many rows are alike, and bytes compare faster than pixels.
    rows = b"".join({data[at : at + width] for at in range(0, len(data), width)})
    return {pixel & 0xFFFFFF for pixel in set(memoryview(rows).cast("I"))}
