"""Meeting again by the way that a ticket names."""

from qtretro.net.link import Link
from qtretro.net.ticket import Ticket


def rejoin(ticket: Ticket, name: str) -> Link:
    # Each way has libraries of its own, which take long to load.
    if ticket.server:
        from qtretro.net.by_code import link as by_code

        return by_code.rejoin(ticket, name)
    from qtretro.net.direct import link as direct

    if ticket.is_host:
        return direct.host(int(ticket.address), name, ticket)
    return direct.join(ticket.address, name, ticket)
