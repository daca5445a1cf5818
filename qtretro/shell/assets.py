"""Pictures and lettering from the resources folder."""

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
    result = QPixmap()
    if not QPixmapCache.find(name, result):
        image = QImage(file := RESOURCES / f"{name}.xpm")
        if image.isNull():
            raise FileNotFoundError(f"The picture {file} is missing or damaged")
        QPixmapCache.insert(name, result := QPixmap.fromImage(image))
    return result
