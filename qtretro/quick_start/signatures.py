"""PySide carries its signature modules as source, and compiles and runs them at every start.

They only word a TypeError, give `help` its text and write stubs, so they can wait until asked.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from types import ModuleType
from typing import Any

# Raise the limit once the tests pass with a later PySide.
NEWEST_PYSIDE = 6, 12

# Not "mapping": PySide's C++ reads that one's dictionary directly, and aborts if it is empty.
_SELDOM_USED = {
    f"shibokensupport.signature.{name}"
    for name in (
        "errorhandler",
        "layout",
        "parser",
        "lib.enum_sig",
        "lib.pyi_generator",
        "lib.tool",
    )
}


@contextmanager
def put_off() -> Iterator[None]:
    finders = sys.meta_path
    sys.meta_path = _Finders(finders)
    try:
        yield
    finally:
        finders[:] = sys.meta_path
        sys.meta_path = finders


class _Finders(list[Any]):
    """Stands in for `sys.meta_path`, at whose front PySide puts the finder of those modules."""

    def insert(self, index: Any, finder: Any, /) -> None:
        if (
            type(finder).__name__ == "EmbeddableZipImporter"
            and sys.modules["shiboken6"].__version_info__[:2] <= NEWEST_PYSIDE
        ):
            finder.exec_module = partial(_run_at_first_use, finder.exec_module)
        super().insert(index, finder)


def _run_at_first_use(run: Callable[[ModuleType], None], module: ModuleType) -> None:
    name, spec = module.__name__, module.__spec__
    if name not in _SELDOM_USED or spec is None:
        run(module)
        return

    # Not importlib's LazyLoader: PySide renames each module's spec at once, which would load it.
    def attribute(wanted: str) -> Any:
        if wanted.startswith("__"):
            raise AttributeError(wanted)
        del vars(module)["__getattr__"]
        renamed, spec.name = spec.name, name
        run(module)
        spec.name = renamed
        return getattr(module, wanted)

    vars(module)["__getattr__"] = attribute
