"""A quick start changes nothing but the time. Each side runs in a new process."""

import subprocess
import sys
import textwrap

import PySide6
import pytest

from qtretro.quick_start import enums
from qtretro.quick_start.signatures import NEWEST_PYSIDE
from tests.desk import environment

USUAL = "import PySide6.QtCore"
QUICK = """
from qtretro.quick_start import quick_imports
with quick_imports():
    import PySide6.QtCore
"""

where_enums_are_hastened = pytest.mark.skipif(not enums.is_possible(), reason="not this Python")


def printed(start, code):
    command = [sys.executable, "-c", f"{start}\n{textwrap.dedent(code)}"]
    result = subprocess.run(command, env=environment(), capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout.splitlines()


@where_enums_are_hastened
def test_every_qt_enum_is_as_the_enum_module_makes_it():
    code = """
        import enum, pickle, re
        from PySide6 import QtCore, QtGui, QtWidgets

        def enums(scope, depth=0):
            for name in sorted(vars(scope) if depth else dir(scope)):
                inner = vars(scope)[name] if depth else getattr(scope, name)
                if isinstance(inner, enum.EnumType):
                    yield inner
                elif isinstance(inner, type) and depth < 3:
                    yield from enums(inner, depth + 1)

        def show(*things):
            print(re.sub("0x[0-9a-fA-F]+", "", " ".join(map(repr, things))))

        for module in QtCore, QtGui, QtWidgets:
            for kind in enums(module):
                show(kind, kind.__qualname__, kind.__mro__, list(kind), sorted(vars(kind).items()))
                for name, member in kind.__members__.items():
                    same = kind(member.value), kind[name], pickle.loads(pickle.dumps(member))
                    show(name, str(member), sorted(vars(member).items()), set(same) == {member})
                    if isinstance(member, enum.Flag) and member.value >= 0:
                        show(~member, member | kind(1 << 20))
        show(QtCore.QEvent.Type(1234), QtCore.Qt.PenStyle(99), QtCore.Qt.Key.Key_A + 1)
    """
    usual, quick = printed(USUAL, code), printed(QUICK, code)
    assert len(usual) > 5000
    for line, expected in zip(quick, usual, strict=True):
        assert line == expected


@where_enums_are_hastened
def test_only_pysides_enums_take_the_short_way():
    code = """
        import enum
        made, usual = [], enum.EnumType.__new__

        def making(kind, name, *rest, **more):
            made.append(name)
            return usual(kind, name, *rest, **more)

        enum.EnumType.__new__ = making
        from PySide6.QtCore import Qt
        enum.IntEnum("Mine", [("A", 1)])
        print(Qt.Key.__name__ in made, Qt.Edge.__name__ in made, "Mine" in made)
    """
    assert printed(USUAL, code) == ["True True True"]
    assert printed(QUICK, code) == ["False False True"]


def test_a_wrong_call_is_explained_as_usual():
    code = """
        from PySide6.QtCore import QPoint, QRect

        for wrong in lambda: QPoint("a", 2), lambda: QRect().setX(), lambda: QRect().setX(y=1):
            try:
                wrong()
            except (TypeError, AttributeError) as error:
                print(repr(error))
        print(QRect.setX.__doc__)
    """
    usual = printed(USUAL, code)
    assert len(usual) >= 4 and "Supported signatures" in usual[0]
    assert printed(QUICK, code) == usual


def test_pythons_own_machinery_is_left_as_it_was():
    code = """
        import builtins, gc, sys
        print(gc.isenabled(), type(sys.meta_path), len(sys.meta_path), builtins.__import__)
    """
    assert printed(QUICK, code) == printed("", code)


@pytest.mark.skipif(PySide6.__version_info__[:2] > NEWEST_PYSIDE, reason="nothing is put off here")
@pytest.mark.parametrize("command", [[], ["golf"], ["destroyer"]])
def test_a_window_comes_up_without_what_was_put_off(command, tmp_path):
    flags = ["--settings", str(tmp_path / "s.ini"), "--screenshot", str(tmp_path / "s.png")]
    code = f"""
        import sys
        from qtretro.__main__ import main

        main({[*command, *flags]!r})
        for name in "parser", "lib.pyi_generator":
            print("__getattr__" in vars(sys.modules["shibokensupport.signature." + name]))
    """
    assert printed("", code) == ["True", "True"]
