"""Windows 3.1 Help, and About. The pages are the HTML files in resources/help."""

from qtretro.shell.help.about import AboutDialog
from qtretro.shell.help.window import HelpWindow

__all__ = ["AboutDialog", "HelpWindow"]
