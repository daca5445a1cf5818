"""What is kept for play between machines. None of it is exported."""

from dataclasses import dataclass

from qtretro.core.messages import tr
from qtretro.core.record import Record
from qtretro.destroyer.network.address import USUAL_PORT, Way
from qtretro.net.by_code.servers import is_public


@dataclass(frozen=True)
class NetworkOptions:
    server: str = ""
    """Empty for the public server, so that a later release can move it."""
    way: Way = Way.CODE
    """The way that was last chosen in Invite."""
    port: int = USUAL_PORT
    notice: str = ""
    """The last word from a server's operator that the player was shown."""

    def __post_init__(self) -> None:
        if is_public(self.server):
            object.__setattr__(self, "server", "")


NETWORK = Record("destroyer/network", lambda: tr("the network options"), NetworkOptions)
