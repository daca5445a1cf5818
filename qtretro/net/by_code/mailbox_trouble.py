"""What can go wrong with a mailbox server, in the player's words."""

from typing import NamedTuple

from PySide6.QtCore import QUrl
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkInterface, QSslSocket

from qtretro.core.messages import tr

Error = QAbstractSocket.SocketError
LONGEST_REASON = 160


class Trouble(NamedTuple):
    text: str
    is_final: bool = False
    """Whether it is no use to try again."""


def address_complaint(server: str) -> str:
    """Why this URL cannot be dialled; nothing if it can."""
    url = QUrl(server, QUrl.ParsingMode.StrictMode)
    if not (url.isValid() and url.scheme() in ("ws", "wss") and url.host()) or url.hasFragment():
        return tr(
            "The server's address cannot be used. It should look like ws://example.org:4000/v1."
        )
    if url.scheme() == "wss" and not QSslSocket.supportsSsl():
        return tr(
            "A wss:// server needs TLS, which this computer lacks. "
            "Install OpenSSL, or use a ws:// server."
        )
    return ""


def _is_offline(host: str) -> bool:
    if host == "localhost" or QHostAddress(host).isLoopback():
        return False
    return all(each.isLoopback() or each.isLinkLocal() for each in QNetworkInterface.allAddresses())


def unreachable(server: str, error: Error = Error.SocketTimeoutError) -> Trouble:
    host = QUrl(server).host()
    if _is_offline(host):
        text = tr("This computer is not on a network. Connect it, and try again.")
    elif error == Error.HostNotFoundError:
        text = tr(
            "The server {host} cannot be found. Check its address and your connection.", host=host
        )
    elif error == Error.SslHandshakeFailedError:
        text = tr(
            "No secure connection can be made to the server {host}. "
            "Check its address and this computer's clock.",
            host=host,
        )
    else:
        text = tr(
            "The server {host} does not answer. Try again later, or use another server.", host=host
        )
    return Trouble(text)


def garbled(server: str) -> Trouble:
    return Trouble(
        tr(
            "{host} does not seem to be a server for codes. Check its address, or use another "
            "server.",
            host=QUrl(server).host(),
        )
    )


def too_long(server: str) -> Trouble:
    text = tr(
        "A message from the server {host} is too long. Try again, or use another server.",
        host=QUrl(server).host(),
    )
    return Trouble(text, is_final=True)


def refused(server: str, reason: object) -> Trouble:
    if reason == "crowded":
        text = tr("More than two players have used this code. Start again with a new one.")
    else:
        said = reason[:LONGEST_REASON] if isinstance(reason, str) else "?"
        text = tr(
            "The server {host} refuses, saying “{reason}”. Try again later, or use another server.",
            host=QUrl(server).host(),
            reason="".join(letter if letter.isprintable() else " " for letter in said),
        )
    return Trouble(text, is_final=True)
