"""Zooms on desktops that cannot be had in a test."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QSize

from qtretro.app.zoom import factor_for
from qtretro.shell.geometry.screens import Display


def window_on(pixels, *, scale, rounded, factor):
    """As Qt reports a screen of so many device pixels, and a window on it."""
    size = QSize(*pixels) / (scale * factor)
    screen = SimpleNamespace(
        size=lambda: size, availableSize=lambda: size, devicePixelRatio=lambda: rounded * factor
    )
    return SimpleNamespace(screen=lambda: screen, devicePixelRatio=lambda: scale * factor)


@pytest.mark.parametrize(
    ("pixels", "scale", "zoom"),
    [
        ((1920, 1080), 1.25, 2),
        ((2560, 1440), 1.5, 2),
        ((2880, 1800), 1.75, 3),
        ((3840, 2160), 1.5, 4),
    ],
)
def test_a_fractional_scale_gives_a_whole_zoom(monkeypatch, pixels, scale, zoom):
    monkeypatch.setenv("QT_SCALE_FACTOR", "1.5")
    display = Display.of(window_on(pixels, scale=scale, rounded=2, factor=1.5))
    assert factor_for([display], None) * scale == pytest.approx(zoom)
