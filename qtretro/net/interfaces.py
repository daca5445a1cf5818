"""This machine's own addresses, and which of them to read out to a friend."""

from ipaddress import IPv4Interface, IPv6Interface, ip_address, ip_interface

from PySide6.QtNetwork import QNetworkAddressEntry, QNetworkInterface

from qtretro.net.addresses import confined_to, is_ip, joined

Interface = IPv4Interface | IPv6Interface

# These lead to containers, virtual machines and the machine's own parts, where no friend is.
_INWARD = (
    *("docker", "br-", "veth", "virbr", "lxc", "lxd", "podman", "vbox", "virtualbox", "vmnet"),
    *("vmware", "vmenet", "vnic", "bridge1", "awdl", "llw", "anpi"),
)
# Windows may call such a card "Ethernet 2". These are VirtualBox's, VMware's and Parallels'.
_INWARD_HARDWARE = ("0A:00:27", "00:50:56:C0", "00:1C:42:00:00")
_MOST_READ_OUT = 3
_Flag = QNetworkInterface.InterfaceFlag


def own() -> list[Interface]:
    """Where a friend may reach this machine, the likeliest first; or else loopback."""
    return _addresses(inward=False) or _addresses(inward=True) or [IPv4Interface("127.0.0.1/8")]


def invitation(port: int, usual_port: int) -> str:
    """The addresses that a host reads out. IPv6 is long, so it is the last resort."""
    if only := confined_to():
        return joined(only, port, usual_port)
    mine = own()
    short = [each for each in mine if each.version == 4 and not each.is_link_local]
    worthwhile = short[:_MOST_READ_OUT] or mine[:1]
    return ", ".join(joined(str(each.ip), port, usual_port) for each in worthwhile)


def is_offline(peer: str = "") -> bool:
    """Whether this machine is on no network at all, and the peer is not on it either."""
    is_here = peer == "localhost" or (is_ip(peer) and ip_address(peer).is_loopback)
    return not (is_here or confined_to() or _addresses(inward=False) or is_near(peer))


def is_near(host: str) -> bool:
    """Whether it is an address on one of this machine's networks."""
    return is_ip(host) and any(ip_address(host) in each.network for each in own())


def routes(host: str) -> list[str]:
    """What to dial for an IP address. A link-local one may be behind any of the cards."""
    address = ip_address(host)
    if address.version == 4 or not address.is_link_local or "%" in host:
        return [host]
    cards = (each.scope_id for each in own() if isinstance(each, IPv6Interface))
    return [f"{host}%{card}" for card in dict.fromkeys(cards) if card] or [host]


def _addresses(*, inward: bool) -> list[Interface]:
    found = [
        (_address(card, entry), bool(card.flags() & _Flag.IsPointToPoint), entry.isTemporary())
        for card in QNetworkInterface.allInterfaces()
        if card.flags() & _Flag.IsRunning and not card.flags() & _Flag.IsLoopBack
        if _is_inward(card) == inward
        for entry in card.addressEntries()
        # An idle tunnel has a link-local address too.
        if not (entry.ip().isLinkLocal() and card.flags() & _Flag.IsPointToPoint)
    ]
    return [address for address, *_ in sorted(found, key=lambda each: _rank(*each))]


def _rank(address: Interface, is_tunnel: bool, is_temporary: bool) -> tuple[int, ...]:
    is_six = address.version == 6
    # A machine that is the first of its network has mostly made that network itself.
    is_first = int(address.ip) - int(address.network.network_address) == 1
    return is_six, address.is_link_local, is_tunnel, is_six and is_temporary, is_first


def _address(card: QNetworkInterface, entry: QNetworkAddressEntry) -> Interface:
    host, is_scoped, _ = entry.ip().toString().partition("%")
    scope = f"%{card.index()}" if is_scoped else ""
    return ip_interface(f"{host}{scope}/{max(entry.prefixLength(), 0)}")


def _is_inward(card: QNetworkInterface) -> bool:
    name, hardware = card.humanReadableName().lower(), card.hardwareAddress().upper()
    return name.startswith(_INWARD) or hardware.startswith(_INWARD_HARDWARE)
