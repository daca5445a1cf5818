"""The dialogs of network play, and Invite and Join until the other player is there.

Importing this loads the network's libraries.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from qtretro.core.messages import InputError, tr
from qtretro.core.scores import PLAYER, Player, clean_name
from qtretro.destroyer.model.rules import Rules
from qtretro.destroyer.network.address import (
    USUAL_PORT,
    Destination,
    Way,
    is_this_machine,
    parse_destination,
    parse_server,
)
from qtretro.destroyer.network.connection import Connection
from qtretro.destroyer.network.dialogs.host import HostDialog
from qtretro.destroyer.network.dialogs.join import JoinDialog, check_can_carry_on
from qtretro.destroyer.network.knavalbattle import link as knavalbattle
from qtretro.destroyer.network.meeting_messages import MeetingPlan
from qtretro.destroyer.network.options import NETWORK
from qtretro.destroyer.network.waiting import Waiting
from qtretro.destroyer.play.part import Part, PlayWindow
from qtretro.net.addresses import confined_to
from qtretro.net.by_code import link as by_code
from qtretro.net.direct import link as direct
from qtretro.net.knavalbattle.connection import PORT as KNAVALBATTLE_PORT
from qtretro.net.link import Link
from qtretro.shell.dialogs import Dialog, tell


class Meeting(Part):
    def __init__(self, window: PlayWindow, connection: Connection) -> None:
        super().__init__(window)
        self._connection, self._store = connection, window.store
        self.waiting = Waiting(window, connection)

    def obey_flags(self, host: int | None, join: str | None) -> None:
        """Act on `--host PORT` or `--join ADDRESS`. At most one of the two is given."""
        if host is not None:
            port = self._usual_port() if host == USUAL_PORT else host
            self._host(Way.DIRECT, self._name, self._session.options.rules, port)
        elif join:
            try:
                where, server = parse_destination(join), ""
                check_can_carry_on(where, self._opponent)
                if where.way is Way.CODE:
                    server = parse_server(self._store.load(NETWORK).server)
            except InputError as error:
                tell(self._window, tr("Join a Friend"), error.text, "warning")
            else:
                self._join(where, self._name, server)

    def begin(self, link: Link, name: str, plan: MeetingPlan) -> None:
        self.waiting.watch(link, plan)
        self._connection.attach(link, name, plan.rules if link.is_ours else None)

    @property
    def _name(self) -> str:
        try:
            return clean_name(self._store.load(PLAYER).name)
        except InputError:
            return Player().name

    _opponent = ""

    def _usual_port(self, last: int = USUAL_PORT) -> int:
        return direct.PORT if last == USUAL_PORT else last

    def ask_to_host(self) -> None:
        options = self._store.load(NETWORK)
        options = replace(options, port=self._usual_port(options.port))
        rules = self._session.options.rules
        dialog = HostDialog(self._window, self._name, options, rules, self._opponent)
        self._ask(dialog, partial(self._host_as, dialog))

    def ask_to_join(self) -> None:
        server = self._store.load(NETWORK).server
        dialog = JoinDialog(self._window, self._name, server, self._opponent)
        self._ask(dialog, partial(self._join_as, dialog))

    def _ask(self, dialog: Dialog, then: Callable[[], None]) -> None:
        dialog.accepted.connect(lambda: self._commands.attempt(then))
        dialog.pop_up()
        if link := self._connection.link:
            # The opponent has come back after all.
            link.opened.connect(dialog.reject)

    def _host_as(self, dialog: HostDialog) -> None:
        way, rules, session = dialog.way, dialog.rules, self._session
        self._keep(dialog.name, server=dialog.server, way=way, port=dialog.port)
        is_changed = way is not Way.KNAVALBATTLE and rules != session.options.rules
        if is_changed and not session.rules_are_fixed:
            session.choose(variant=rules.variant, hits=rules.hits, mode=rules.mode)
        self._host(way, dialog.name, rules, dialog.port, dialog.server)

    def _join_as(self, dialog: JoinDialog) -> None:
        self._keep(dialog.name, server=dialog.server)
        self._join(dialog.where, dialog.name, dialog.server)

    def _keep(self, name: str, **options: Any) -> None:
        self._store.update(PLAYER, lambda old: replace(old, name=name))
        self._store.update(NETWORK, lambda old: replace(old, **options))

    def _host(self, way: Way, name: str, rules: Rules, port: int, server: str = "") -> None:
        if way is Way.CODE and not self._may_call(server, tr("Invite a Friend")):
            return
        self._connection.hang_up()
        ticket, owner = None, self._window
        link: Link
        if way is Way.DIRECT:
            link = direct.host(port, name, ticket, parent=owner)
        elif way is Way.CODE:
            link = by_code.host(server, name, ticket, parent=owner)
        else:
            link = knavalbattle.host(KNAVALBATTLE_PORT, name, rules.variant, parent=owner)
        plan = MeetingPlan(way, "", None if ticket else rules, server, self._opponent)
        self.begin(link, name, plan)

    def _join(self, where: Destination, name: str, server: str) -> None:
        called = server if where.way is Way.CODE else where.place
        if not self._may_call(called, tr("Join a Friend")):
            return
        self._connection.hang_up()
        ticket, owner = None, self._window
        link: Link
        if where.way is Way.DIRECT:
            link = direct.join(where.place, name, ticket, parent=owner)
        elif where.way is Way.CODE:
            link = by_code.join(server, where.place, name, ticket, parent=owner)
        else:
            link = knavalbattle.join(where.place, name, parent=owner)
        self.begin(link, name, MeetingPlan(*where, None, server, self._opponent))

    def _may_call(self, place: str, title: str) -> bool:
        """Refuse to call another machine if the program listens on loopback alone."""
        if is_this_machine(place) or not is_this_machine(confined_to()):
            return True
        why = tr(
            "The setting {setting} keeps this program to this computer, so it will not connect to "
            "{address}.",
            setting="QTRETRO_LISTEN",
            address=place,
        )
        tell(self._window, title, why, "warning")
        return False
