"""Addresses as players type them and read them out."""

import os
import re
from ipaddress import IPv4Interface, IPv6Address, IPv6Interface, ip_interface

from PySide6.QtNetwork import QHostAddress, QNetworkInterface

from qtretro.core.messages import InputError, tr

Interface = IPv4Interface | IPv6Interface

# These lead to containers and virtual machines, where no friend is.
_INWARD = ("docker", "br-", "veth", "virbr", "lxc", "lxd", "podman", "vbox", "vmnet", "vmware")
_ADDRESS = re.compile(r"(?:\[(?P<six>[\w:.%-]+)\]|(?P<host>[\w.-]+))(?::(?P<port>[0-9]{1,5}))?")
_MOST_READ_OUT = 3


def confined_to() -> str:
    """The one address on which hosts may listen, if there is one. DNS-SD is then off."""
    return os.environ.get("QTRETRO_LISTEN", "")


def split(address: str, usual_port: int) -> tuple[str, int]:
    """
    >>> split("den", 80), split(" 10.0.0.2:81", 80), split("::1", 80), split("[::1]:81", 80)
    (('den', 80), ('10.0.0.2', 81), ('::1', 80), ('::1', 81))
    """
    text = address.strip()
    if _is_six(text):
        return text, usual_port
    if parts := _ADDRESS.fullmatch(text):
        port = int(parts["port"] or usual_port)
        if 0 < port < 2**16 and (parts["host"] or _is_six(parts["six"])):
            return parts["host"] or parts["six"], port
    raise InputError(tr("That is not an address. Type one such as 192.168.1.20, or a host's name."))


def _is_six(text: str) -> bool:
    try:
        IPv6Address(text)
    except ValueError:
        return False
    return True


def joined(host: str, port: int, usual_port: int | None = None) -> str:
    """
    >>> joined("den", 80, 80), joined("den", 81, 80), joined("::1", 80)
    ('den', 'den:81', '[::1]:80')
    """
    if port == usual_port:
        return host
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def plain(address: QHostAddress) -> str:
    """A socket that takes both kinds of address reports an IPv4 one in IPv6's form."""
    return re.sub(r"^::ffff:(?=[0-9]+\.)", "", address.toString())


def own() -> list[Interface]:
    """Where a friend may reach this machine, the likeliest first; or else loopback."""
    flag = QNetworkInterface.InterfaceFlag
    found = [
        (
            card.humanReadableName().lower().startswith(_INWARD),
            bool(card.flags() & flag.IsPointToPoint),
            entry.isTemporary() and ":" in entry.ip().toString(),
            ip_interface(f"{entry.ip().toString()}/{max(entry.prefixLength(), 0)}"),
        )
        for card in QNetworkInterface.allInterfaces()
        if card.flags() & flag.IsRunning and not card.flags() & flag.IsLoopBack
        for entry in card.addressEntries()
        if not entry.ip().scopeId()
    ]
    found = [each for each in found if not each[0]] or found
    found.sort(key=lambda each: (each[3].version, each[3].is_link_local, each[:3]))
    return [each[3] for each in found] or [IPv4Interface("127.0.0.1/8")]


def invitation(port: int, usual_port: int) -> str:
    """IPv6 addresses are long, so one is given only where there is no other kind."""
    if only := confined_to():
        return joined(only, port, usual_port)
    mine = own()
    short = [each for each in mine if each.version == 4 and not each.is_link_local]
    worthwhile = short[:_MOST_READ_OUT] or mine[:1]
    return ", ".join(joined(str(each.ip), port, usual_port) for each in worthwhile)
