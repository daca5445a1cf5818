"""Runs the real program, or a bare window, and reports from inside. See speed.py.

_probe.py (bare | styled | golf | destroyer) (start | live | moves | games) [qtretro's flags]
"""

import os
import sys
import time

game, task, *flags = sys.argv[1:]
painted = []


def watch(view):
    paint = view.paintEvent

    def painting(self, event):
        paint(self, event)
        painted.append(True)
        if task == "start":
            os.write(1, b"%f\n" % time.monotonic())
            os._exit(0)

    view.paintEvent = painting


def bare():
    os.environ["QT_SCALE_FACTOR"] = "2"
    from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

    class View(QGraphicsView):
        pass

    watch(View)
    app, scene = QApplication([]), QGraphicsScene()
    view = View(scene, windowTitle="Bare")
    if game == "styled":
        dress(app, view)
    view.resize(648, 526)
    view.show()
    app.exec()


def dress(app, view):
    """The least that any look of one's own needs: a style and an event filter that do nothing."""
    from PySide6.QtCore import QObject, Qt
    from PySide6.QtWidgets import QMenuBar, QProxyStyle

    class Style(QProxyStyle):
        def drawControl(self, element, option, painter, widget=None):
            super().drawControl(element, option, painter, widget)

        def sizeFromContents(self, kind, option, size, widget=None):
            return size

    class Frame(QObject):
        def eventFilter(self, watched, event):
            return False

    app.setStyle(Style("Windows"))
    view.installEventFilter(Frame(view))
    view.setWindowFlag(Qt.WindowType.FramelessWindowHint)
    QMenuBar(view).addMenu("&Game")


def real():
    from contextlib import contextmanager

    from qtretro import __main__ as program

    quick_imports = program.quick_imports

    @contextmanager
    def importing():
        # Not sooner: the order in which the program imports things is part of what is measured.
        with quick_imports():
            yield
        step_in()

    program.quick_imports = importing
    program.main([game, "--zoom", "2", *flags])


def step_in():
    from qtretro import desktop
    from qtretro.shell.stage import Stage

    watch(Stage)
    if task != "start" and task != "live":
        from _hands import play

        opens = desktop.Desktop.open
        desktop.Desktop.open = lambda *given, **more: play(opens(*given, **more), task, painted)


bare() if game in ("bare", "styled") else real()
