"""What can go wrong with a mailbox server, in the player's words."""

import re
from typing import NamedTuple

from PySide6.QtCore import QUrl
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkInterface, QSslSocket
from PySide6.QtWebSockets import QWebSocketProtocol

from qtretro.core.messages import tr
from qtretro.net.addresses import confined_to
from qtretro.net.by_code.servers import is_public
from qtretro.net.link import Absence

Error = QAbstractSocket.SocketError
LONGEST_REASON = 160
LONGEST_NOTICE = 400
_NO_PROXY = (
    Error.ProxyConnectionRefusedError,
    Error.ProxyConnectionClosedError,
    Error.ProxyConnectionTimeoutError,
    Error.ProxyNotFoundError,
)


class Trouble(NamedTuple):
    text: str
    absence: Absence = Absence.SERVER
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
    if is_public(server) and is_local(confined_to()) and not is_local(url.host()):
        return tr(
            "The setting {setting} keeps this program to this computer, so it will not connect to "
            "{address}.",
            setting="QTRETRO_LISTEN",
            address=server,
        )
    return ""


def is_local(host: str) -> bool:
    return host == "localhost" or QHostAddress(host).isLoopback()


def _is_offline() -> bool:
    # A bridge for containers keeps its address, but stops running when nothing is on it.
    return all(
        entry.ip().isLoopback() or entry.ip().isLinkLocal()
        for each in QNetworkInterface.allInterfaces()
        if each.flags() & QNetworkInterface.InterfaceFlag.IsRunning
        for entry in each.addressEntries()
    )


def unreachable(server: str, error: Error = Error.SocketTimeoutError, proxy: str = "") -> Trouble:
    host = QUrl(server).host()
    text: str
    if not is_local(proxy or host) and _is_offline():
        text = tr("This computer is not on a network. Connect it, and try again.")
        return Trouble(text, Absence.OFFLINE)
    if error == Error.ProxyAuthenticationRequiredError:
        text = tr(
            "Your network's proxy wants a name and password that it accepts. Check your proxy "
            "settings, or use another network."
        )
    elif error == Error.SocketAccessError:
        text = _blocked(host)
    elif error in _NO_PROXY:
        text = tr(
            "Your network's proxy does not answer. Check your proxy settings, or use another "
            "network."
        )
    elif error == Error.ProxyProtocolError or (proxy and error != Error.SslHandshakeFailedError):
        text = tr(
            "Your network's proxy cannot reach the server {host}. Try again later, or use another "
            "network.",
            host=host,
        )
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


def _blocked(host: str) -> str:
    return tr(
        "A proxy or firewall does not let you reach the server {host}. Use another network, or ask "
        "whoever runs this one.",
        host=host,
    )


def web_page(server: str, complaint: str) -> Trouble:
    """A web page has answered. Qt gives its status only within its own complaint."""
    found, host = re.search(r"\b([45][0-9][0-9]) \(", complaint), QUrl(server).host()
    status = int(found[1]) if found else 0
    if status == 407:
        return unreachable(server, Error.ProxyAuthenticationRequiredError)
    if status in (403, 511):
        return Trouble(_blocked(host))
    if status >= 500 or status == 429:
        text = tr(
            "The server {host} is out of order (error {status}). Try again later, or use another "
            "server.",
            host=host,
            status=status,
        )
        return Trouble(text)
    return garbled(server)


def garbled(server: str) -> Trouble:
    return Trouble(
        tr(
            "{host} does not seem to be a server for codes. Check its address, or use another "
            "server.",
            host=QUrl(server).host(),
        )
    )


def closed(server: str, code: QWebSocketProtocol.CloseCode) -> Trouble:
    if code != QWebSocketProtocol.CloseCode.CloseCodeTooMuchData:
        return unreachable(server)
    text = tr(
        "A message from the server {host} is too long. Try again, or use another server.",
        host=QUrl(server).host(),
    )
    return Trouble(text, is_final=True)


def refused(server: str, reason: object) -> Trouble:
    if reason == "crowded":
        text = tr("More than two players have used this code. Start again with a new one.")
    else:
        text = tr(
            "The server {host} refuses, saying “{reason}”. Try again later, or use another server.",
            host=QUrl(server).host(),
            reason=_one_line(reason) if isinstance(reason, str) else "?",
        )
    return Trouble(text, is_final=True)


def needs_permission(server: str) -> Trouble:
    text = tr(
        "The server {host} now asks for a permit that this version of qtretro cannot give. Update "
        "qtretro, or use another server.",
        host=QUrl(server).host(),
    )
    return Trouble(text, is_final=True)


def notice(server: str, motd: str) -> str:
    words = _one_line(motd, LONGEST_NOTICE)
    #: {words} is a message from whoever runs the server, in any language.
    return tr("The server {host} says: “{words}”", host=QUrl(server).host(), words=words)


def _one_line(said: str, longest: int = LONGEST_REASON) -> str:
    line = " ".join("".join(each if each.isprintable() else " " for each in said).split())
    return line if len(line) <= longest else f"{line[:longest]}..."
