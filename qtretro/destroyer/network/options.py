"""What is kept for play between machines. None of it is exported."""

from dataclasses import dataclass

from qtretro.core.messages import tr
from qtretro.core.record import Record
from qtretro.destroyer.network.address import USUAL_PORT, Way

PUBLIC_SERVER = "ws://relay.magic-wormhole.io:4000/v1"


@dataclass(frozen=True)
class NetworkOptions:
    server: str = PUBLIC_SERVER
    way: Way = Way.DIRECT
    """The way that was last chosen in Invite."""
    port: int = USUAL_PORT


NETWORK = Record("destroyer/network", lambda: tr("the network options"), NetworkOptions)
