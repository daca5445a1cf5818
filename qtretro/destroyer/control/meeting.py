"""Host and Join, up to the moment that the other player is there.

The ways of meeting are imported only when one is chosen, for they load the network's libraries.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from qtretro.core.messages import InputError, tr
from qtretro.core.scores import PLAYER, Player, clean_name, shown_name
from qtretro.destroyer.control.network import Network
from qtretro.destroyer.control.presenter import Screen
from qtretro.destroyer.control.state import Phase, State
from qtretro.destroyer.control.waiting import Waiting
from qtretro.destroyer.network_options import NETWORK
from qtretro.destroyer.rules import Rules
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.view.meeting_messages import Errand
from qtretro.destroyer.where import (
    USUAL_PORT,
    Way,
    Where,
    is_this_machine,
    parse_server,
    parse_where,
)
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.net.link import Link
from qtretro.shell.dialogs import Dialog, tell
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.window import GameWindow

if TYPE_CHECKING:
    from qtretro.destroyer.dialogs.host import HostDialog
    from qtretro.destroyer.dialogs.join import JoinDialog


class Meeting:
    def __init__(
        self, parent: GameWindow, session: DestroyerSession, state: State, network: Network
    ) -> None:
        self._parent, self._session, self._state, self._network = parent, session, state, network
        self._store = session.store
        self.waiting = Waiting(parent, session, state, network)

    def wire(self, commands: Commands, form: Ui_Destroyer) -> None:
        self._commands = commands
        commands.add(form.actionHost, self._ask_to_host, enabled=self._may_meet)
        commands.add(form.actionJoin, self._ask_to_join, enabled=self._may_meet)

    def follow(self, phase: Phase) -> Screen | None:
        return self.waiting.follow(phase)

    def obey_flags(self, host: int | None, join: str | None) -> None:
        """`host` is a port. At most one of the two is given."""
        from qtretro.destroyer.dialogs.join import check_can_carry_on

        if host is not None:
            port = self._usual_port() if host == USUAL_PORT else host
            self._host(Way.DIRECT, self._name, self._session.options.rules, port)
        elif join:
            try:
                where, server = parse_where(join), ""
                check_can_carry_on(where, self._opponent)
                if where.way is Way.CODE:
                    server = parse_server(self._store.load(NETWORK).server)
            except InputError as error:
                tell(self._parent, tr("Join a Game"), error.text, "warning")
            else:
                self._join(where, self._name, server)

    def begin(self, link: Link, name: str, errand: Errand) -> None:
        self.waiting.watch(link, errand)
        self._network.attach(link, name, errand.rules if link.is_ours else None)

    def _may_meet(self) -> bool:
        """A link that is down never stops trying, so it gives way to a new code or address."""
        state, network = self._state, self._network
        if not self._session.ranked or state.is_in(Phase.SINKING, Phase.MEETING):
            return False
        return not network.link or (not state.is_connected and bool(network.ticket))

    @property
    def _name(self) -> str:
        try:
            return clean_name(self._store.load(PLAYER).name)
        except InputError:
            return Player().name

    @property
    def _opponent(self) -> str:
        """Of the unfinished battle, if there is one."""
        return shown_name(self._session.game.names[1]) if self._network.ticket else ""

    def _usual_port(self, last: int = USUAL_PORT) -> int:
        # The guest of an unfinished battle goes on calling the port on which it began.
        if (ticket := self._network.ticket) and ticket.is_host and ticket.address.isdecimal():
            return int(ticket.address)
        from qtretro.net.direct.link import PORT

        return PORT if last == USUAL_PORT else last

    def _ask_to_host(self) -> None:
        from qtretro.destroyer.dialogs.host import HostDialog

        options = self._store.load(NETWORK)
        options = replace(options, port=self._usual_port(options.port))
        rules = self._session.options.rules
        dialog = HostDialog(self._parent, self._name, options, rules, self._opponent)
        self._ask(dialog, partial(self._host_as, dialog))

    def _ask_to_join(self) -> None:
        from qtretro.destroyer.dialogs.join import JoinDialog

        server = self._store.load(NETWORK).server
        dialog = JoinDialog(self._parent, self._name, server, self._opponent)
        self._ask(dialog, partial(self._join_as, dialog))

    def _ask(self, dialog: Dialog, then: Callable[[], None]) -> None:
        dialog.accepted.connect(lambda: self._commands.attempt(then))
        dialog.pop_up()
        if link := self._network.link:
            # The opponent has come back after all.
            link.opened.connect(dialog.reject)

    def _host_as(self, dialog: "HostDialog") -> None:
        way, rules, session = dialog.way, dialog.rules, self._session
        self._keep(dialog.name, server=dialog.server, way=way, port=dialog.port)
        is_changed = way is not Way.KNAVALBATTLE and rules != session.options.rules
        if is_changed and not session.rules_are_fixed:
            session.choose(variant=rules.variant, hits=rules.hits, mode=rules.mode)
        self._host(way, dialog.name, rules, dialog.port, dialog.server)

    def _join_as(self, dialog: "JoinDialog") -> None:
        self._keep(dialog.name, server=dialog.server)
        self._join(dialog.where, dialog.name, dialog.server)

    def _keep(self, name: str, **options: Any) -> None:
        self._store.update(PLAYER, lambda old: replace(old, name=name))
        self._store.update(NETWORK, lambda old: replace(old, **options))

    def _host(self, way: Way, name: str, rules: Rules, port: int, server: str = "") -> None:
        if way is Way.CODE and not self._may_call(server, tr("Host a Game")):
            return
        self._make_way()
        ticket, owner = self._network.ticket, self._network
        link: Link
        if way is Way.DIRECT:
            from qtretro.net.direct import link as direct

            link = direct.host(port, name, ticket, parent=owner)
        elif way is Way.CODE:
            from qtretro.net.by_code import link as by_code

            link = by_code.host(server, name, ticket, parent=owner)
        else:
            from qtretro.destroyer.opponents import knavalbattle

            link = knavalbattle.host(knavalbattle.PORT, name, rules.variant, parent=owner)
        self.begin(link, name, Errand(way, "", None if ticket else rules, server, self._opponent))

    def _join(self, where: Where, name: str, server: str) -> None:
        if not self._may_call(server if where.way is Way.CODE else where.place, tr("Join a Game")):
            return
        self._make_way()
        ticket, owner = self._network.ticket, self._network
        link: Link
        if where.way is Way.DIRECT:
            from qtretro.net.direct import link as direct

            link = direct.join(where.place, name, ticket, parent=owner)
        elif where.way is Way.CODE:
            from qtretro.net.by_code import link as by_code

            link = by_code.join(server, where.place, name, ticket, parent=owner)
        else:
            from qtretro.destroyer.opponents import knavalbattle

            link = knavalbattle.join(where.place, name, parent=owner)
        self.begin(link, name, Errand(*where, None, server, self._opponent))

    def _may_call(self, place: str, title: str) -> bool:
        """A program that is kept to loopback calls nothing beyond it either."""
        from qtretro.net.addresses import confined_to

        if is_this_machine(place) or not is_this_machine(confined_to()):
            return True
        why = tr(
            "{setting} keeps this program to this machine, so it will not call {address}.",
            setting="QTRETRO_LISTEN",
            address=place,
        )
        tell(self._parent, title, why, "warning")
        return False

    def _make_way(self) -> None:
        if self._network.link:
            self._network.hang_up()
