"""Pictures and lettering from the resources folder."""

from collections.abc import Callable
from enum import Enum
from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QImage, QPixmap, QPixmapCache

from qtretro.core.resources import RESOURCES


class Face(Enum):
    """A face of our lettering: its family, and the height of its cell in pixels."""

    SYSTEM = "Retro System", 16
    DIALOG = "Retro Dialog", 13
    SMALL = "Retro Small", 13


def install_fonts() -> None:
    _font.cache_clear()
    for file in sorted((RESOURCES / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(file))


def font(face: Face, times: int = 1) -> QFont:
    """The face at its own size, or a whole number of times larger."""
    return QFont(_font(face, times))


@cache
def _font(face: Face, times: int) -> QFont:
    family, height = face.value
    result = QFont(family)
    result.setPixelSize(height * times)
    result.setStyleStrategy(QFont.StyleStrategy.NoAntialias)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


def picture(name: str) -> QPixmap:
    """An XPM by its path under resources, such as "icons/golf"."""

    def read() -> QPixmap:
        image = QImage(file := RESOURCES / f"{name}.xpm")
        if image.isNull():
            raise FileNotFoundError(f"The picture {file} is missing or damaged")
        return QPixmap.fromImage(image)

    return cached(name, read)


def cached(key: str, make: Callable[[], QPixmap]) -> QPixmap:
    """A picture from Qt's cache, made if it is not there. The whole program shares the keys."""
    result = QPixmap()
    if not QPixmapCache.find(key, result):
        QPixmapCache.insert(key, result := make())
    return result
