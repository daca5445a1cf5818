"""Addresses as players type them and read them out. It loads no Qt and no socket."""

import os
import re
from ipaddress import ip_address

from qtretro.core.messages import InputError, tr

_ADDRESS = r"(?:\[(.+:.*)\]|([^:]+))(?::([^:/]*))?"
_NAME = r"(?=.{1,253}$)(?![0-9.]+$)\w[\w-]{0,62}(\.\w[\w-]{0,62})*\.?"


def confined_to() -> str:
    """The one address on which hosts may listen, if there is one. DNS-SD is then off."""
    return os.environ.get("QTRETRO_LISTEN", "")


def parse(text: str) -> tuple[str, str | None] | None:
    """The host and the unchecked port of HOST[:PORT], or None if there is no such host.

    >>> parse("den"), parse("[::1]:x"), parse("::1"), parse("10.0.0.256")
    (('den', None), ('::1', 'x'), None, None)
    """
    if not (parts := re.fullmatch(_ADDRESS, text)):
        return None
    six, host, port = parts.groups()
    is_host = is_ip(six or host) or (host and re.fullmatch(_NAME, host))
    return (six or host, port) if is_host else None


def is_port(text: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,5}", text)) and 0 < int(text) < 2**16


def is_ip(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return False
    return text.isprintable() and " " not in text


def split(address: str, usual_port: int) -> tuple[str, int]:
    """The host and the port to dial, or an InputError.

    >>> split("den", 80), split(" 10.0.0.2:81", 80), split("::1", 80), split("[::1]:81", 80)
    (('den', 80), ('10.0.0.2', 81), ('::1', 80), ('::1', 81))
    """
    text = address.strip()
    host, port = parse(text) or (text if is_ip(text) else "", None)
    if host and (port is None or is_port(port)):
        return host, int(port or usual_port)
    raise InputError(
        tr("That is not an address. Type one such as 192.168.1.20, or a computer's name.")
    )


def joined(host: str, port: int, usual_port: int | None = None) -> str:
    """
    >>> joined("den", 80, 80), joined("den", 81, 80), joined("::1", 80)
    ('den', 'den:81', '[::1]:80')
    """
    if port == usual_port:
        return host
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
