"""What is said when a TCP connection cannot be awaited, made or kept."""

from PySide6.QtNetwork import QAbstractSocket

from qtretro.core.messages import tr

_Error = QAbstractSocket.SocketError
PORTS = range(2**16)


def cannot_listen(error: object, port: int, *, may_choose: bool) -> str:
    """`may_choose` says whether the player could host on another port."""
    if error == _Error.AddressInUseError and may_choose:
        return tr(
            "Port {port} is in use. Close the other game that is hosting, or choose another port.",
            port=port,
        )
    if error == _Error.AddressInUseError:
        return tr("Port {port} is in use. Close the other game that is hosting.", port=port)
    if error == _Error.SocketAccessError or port not in PORTS:
        return tr("Port {port} is not allowed. Choose one from 1024 to 65535.", port=port)
    return tr("This computer cannot host a game. Check that it is on a network.")


def cannot_dial(error: object, address: str, host: str) -> str:
    if error == _Error.HostNotFoundError:
        return tr(
            "No computer called {name} was found. Check the spelling, or type its address "
            "in numbers.",
            name=host,
        )
    if error == _Error.ConnectionRefusedError:
        return tr(
            "No game is waiting at {address}. It may be taken or gone. Check the address, "
            "and ask the other player to host.",
            address=address,
        )
    return tr(
        "{address} cannot be reached. Check that both computers are on the same network.",
        address=address,
    )
