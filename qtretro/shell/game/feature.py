"""A feature: one part of a game's window, with its own commands, dialogs and background work."""

from typing import NamedTuple, Protocol, TypeVar

from qtretro.core.task import Task
from qtretro.shell.game.commands import Commands

S_co = TypeVar("S_co", covariant=True)


class Job(NamedTuple):
    """Background work that nobody has asked for yet. Its task keeps its own answer."""

    urgency: int
    """Of the jobs that the features offer, the highest is done first."""
    task: Task[None]


class Feature(Protocol[S_co]):
    """S is what a game's scene is drawn from. A feature inherits this, and overrides what it needs.

    The window holds one list of them, and their order makes no difference.
    """

    def add_commands(self, commands: Commands) -> None:
        """Give its menu items, keys and clicks their work. Called once."""

    def screen(self) -> S_co | None:
        """What the scene is to show, while this feature is the one that has the screen."""
        return None

    def render(self) -> None:
        """Bring its own dialogs, drawings and timers into line. It never changes the state."""
        return

    def next_job(self) -> Job | None:
        """A job that has been finished must not be offered again."""
        return None

    def close(self) -> None:
        """The window is closing."""
        return
