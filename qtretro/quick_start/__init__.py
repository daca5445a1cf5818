"""Spares the program the parts of PySide's start-up that it has no use for.

Only the command line uses this, since it changes the whole process. The program is the same without
it, only slower to start.
"""

import builtins
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from qtretro.quick_start import enums, signatures


@contextmanager
def quick_imports() -> Iterator[None]:
    """For the first import of PySide6. After it, `from __feature__ import` does not work."""
    if "PySide6" in sys.modules:
        yield
        return
    # What is imported lives to the end, so the collector need never look at it.
    gc.disable()
    try:
        enums.hasten()
        importer = builtins.__import__
        with signatures.put_off():
            import_module("PySide6")
        # PySide's own reads the source of every later module, to see whether it names PySide6.
        builtins.__import__ = importer
        yield
    finally:
        gc.freeze()
        gc.enable()
