"""Colour schemes, as palettes.

The frame takes its caption from the Accent role, its title from BrightText and its border from
Midlight. Black outlines are Shadow.
"""

from PySide6.QtGui import QColor, QPalette

from qtretro.core.preferences import Scheme
from qtretro.shell.style import colours as c

Role = QPalette.ColorRole
Group = QPalette.ColorGroup

_STANDARD = {
    Role.Window: c.WHITE,
    Role.Base: c.WHITE,
    Role.AlternateBase: c.WHITE,
    Role.WindowText: c.BLACK,
    Role.Text: c.BLACK,
    Role.PlaceholderText: c.GREY,
    Role.Shadow: c.BLACK,
    Role.Button: c.SILVER,
    Role.ButtonText: c.BLACK,
    Role.Light: c.WHITE,
    Role.Mid: c.SILVER,
    Role.Dark: c.GREY,
    Role.Midlight: c.SILVER,
    Role.Accent: c.NAVY,
    Role.BrightText: c.WHITE,
    Role.Highlight: c.NAVY,
    Role.HighlightedText: c.WHITE,
    Role.Link: c.GREEN,
    Role.LinkVisited: c.GREEN,
    Role.ToolTipBase: c.YELLOW,
    Role.ToolTipText: c.BLACK,
}


def _frames(caption: QColor, border: QColor) -> dict[Role, QColor]:
    return {Role.Accent: caption, Role.Highlight: caption, Role.Midlight: border}


_CHANGES = {
    Scheme.STANDARD: {},
    Scheme.FAIRWAY: _frames(c.GREEN, c.OLIVE),
    Scheme.CLARET: _frames(c.MAROON, c.YELLOW),
    Scheme.HARBOUR: _frames(c.BLUE, c.CYAN),
    Scheme.HEATHER: _frames(c.PURPLE, c.GREY),
    Scheme.HOT_DOG_STAND: {
        **_frames(c.RED, c.RED),
        **dict.fromkeys((Role.Window, Role.Base, Role.AlternateBase), c.YELLOW),
        **dict.fromkeys((Role.Link, Role.LinkVisited), c.MAROON),
        Role.ToolTipBase: c.WHITE,
    },
    Scheme.HIGH_CONTRAST: {
        **_frames(c.YELLOW, c.YELLOW),
        **dict.fromkeys((Role.Window, Role.Base, Role.AlternateBase, Role.Button), c.BLACK),
        **dict.fromkeys((Role.WindowText, Role.Text, Role.ButtonText, Role.Shadow), c.WHITE),
        **dict.fromkeys((Role.BrightText, Role.HighlightedText), c.BLACK),
        **dict.fromkeys((Role.Link, Role.LinkVisited), c.LIME),
        **dict.fromkeys((Role.Light, Role.Mid), c.GREY),
    },
}


def palette(scheme: Scheme) -> QPalette:
    roles = _STANDARD | _CHANGES[scheme]
    result = QPalette()
    for role, colour in roles.items():
        result.setColor(role, colour)
    result.setColor(Group.Inactive, Role.Accent, roles[Role.Window])
    result.setColor(Group.Inactive, Role.BrightText, roles[Role.WindowText])
    result.setColor(Group.Inactive, Role.Midlight, roles[Role.Mid])
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        result.setColor(Group.Disabled, role, c.GREY)
    return result
