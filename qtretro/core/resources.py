"""Where the art, lettering, tunes and help pages are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries the folder inside the package; a checkout has it beside the package.
RESOURCES = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"
