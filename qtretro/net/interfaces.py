"""This machine's own addresses, and which of them to read out to a friend."""

from ipaddress import IPv4Interface, IPv6Interface, ip_interface

from PySide6.QtNetwork import QNetworkInterface

from qtretro.net.addresses import confined_to, joined

Interface = IPv4Interface | IPv6Interface

# These lead to containers and virtual machines, where no friend is.
_INWARD = ("docker", "br-", "veth", "virbr", "lxc", "lxd", "podman", "vbox", "vmnet", "vmware")
_MOST_READ_OUT = 3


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
    """The addresses that a host reads out. IPv6 is long, so it is the last resort."""
    if only := confined_to():
        return joined(only, port, usual_port)
    mine = own()
    short = [each for each in mine if each.version == 4 and not each.is_link_local]
    worthwhile = short[:_MOST_READ_OUT] or mine[:1]
    return ", ".join(joined(str(each.ip), port, usual_port) for each in worthwhile)
