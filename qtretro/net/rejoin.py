"""Meeting again by the way that a ticket names. Importing this loads network libraries."""

from qtretro.net.by_code import link as by_code
from qtretro.net.direct import link as direct
from qtretro.net.link import Link
from qtretro.net.ticket import Ticket


def rejoin(ticket: Ticket, name: str) -> Link:
    if ticket.server:
        return by_code.rejoin(ticket, name)
    if ticket.is_host:
        return direct.host(int(ticket.address), name, ticket)
    return direct.join(ticket.address, name, ticket)
