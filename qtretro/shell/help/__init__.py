"""Windows 3.1 Help. Its pages are the HTML files in resources/help."""

from qtretro.shell.help.pages import PAGES
from qtretro.shell.help.window import HelpWindow

__all__ = ["PAGES", "HelpWindow"]
