"""A battle with another machine, from the moment that there is a link to it."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from qtretro.core.messages import InputError, tr
from qtretro.core.record import typed
from qtretro.core.scores import NAME_LIMIT, shown_name
from qtretro.destroyer.model.game import Game
from qtretro.destroyer.model.remote import Remote
from qtretro.destroyer.model.rules import Against, Rules, Side
from qtretro.destroyer.network import messages, protocol
from qtretro.destroyer.network.chat import Chat
from qtretro.destroyer.network.protocol import Terms
from qtretro.destroyer.network.tickets import TICKETS
from qtretro.destroyer.play.firing import Firing
from qtretro.destroyer.play.match_messages import checked
from qtretro.destroyer.play.part import Part, PlayWindow
from qtretro.destroyer.play.put_aside import PutAside
from qtretro.destroyer.play.state import Line, Phase
from qtretro.net.link import Link, Message
from qtretro.net.numbering import Numbering
from qtretro.net.ticket import Ticket
from qtretro.shell.dialogs import ask, tell
from qtretro.shell.game.session import OvertakenError

# Long enough for the sound of the other's shot to end.
_YOUR_TURN_MS = 700


def _token() -> str:
    """Sixteen random bytes in hex. Not from `secrets`, which loads OpenSSL."""
    return os.urandom(16).hex()


class Connection(Part):
    _numbering: Numbering

    def __init__(self, window: PlayWindow, firing: Firing) -> None:
        super().__init__(window)
        self._firing = firing
        self.link: Link | None = None
        self._meeting = self._name = ""
        self._rules: Rules | None = None
        self.chat = Chat(self._session, self._state)
        self.chat.typed.connect(lambda text: self._send("chat", text=text))
        self._your_turn = QTimer(window, singleShot=True, interval=_YOUR_TURN_MS)
        self._your_turn.timeout.connect(self._signal_turn)
        # Queued, so that a move is saved and shown whole before anything follows from it.
        self._soon = QTimer(window, singleShot=True, interval=0)
        self._soon.timeout.connect(partial(self._guarded, self._follow_game))
        self._session.changed.connect(lambda: self._soon.start() if self.link else None)

    @property
    def ticket(self) -> Ticket | None:
        """The ticket of the unfinished battle in hand, which a new link must carry on."""
        game = self._session.game
        if not (game.remote and (game.is_unsettled or self._remote)):
            return None
        return self._session.store.load(TICKETS).by_meeting.get(game.remote.meeting)

    @property
    def _remote(self) -> Remote | None:
        """What the game in hand keeps of the other machine, if it belongs to this link."""
        remote = self._session.game.remote
        return remote if self.link and remote and remote.meeting == self._meeting else None

    def offer_to_take_up(self) -> None:
        """Ask whether to continue an unfinished battle. Until then no socket is opened."""
        game = self._session.game
        name = self._state.names.get(Side.ENEMY)
        if self.ticket and not self.link:
            question = tr("Your battle with {player} is unfinished. Continue it now?", player=name)
            box = ask(self._window, tr("Destroyer", "game"), question, self.take_up)
            # Yes loses nothing here.
            box.form.yes.setFocus()
        elif game.remote and not game.is_over and not self.link:
            self._give_up(tr("The battle with {player} cannot be continued.", player=name))

    def take_up(self) -> None:
        if self.link or not (ticket := self.ticket):
            return
        # It loads the network's libraries.
        from qtretro.net.rejoin import rejoin

        name = self._session.game.names[0]
        self._adopt(rejoin(ticket, name), name, None)
        self._state.line_is(Line.DOWN)

    def attach(self, link: Link, name: str, rules: Rules | None = None) -> None:
        """Take a link that has yet to open, and begin meeting. A host gives the rules."""
        self._adopt(link, name, rules)
        self._state.begin_meeting()

    def leave(self, *, to_reopen: bool) -> None:
        """Hang up as the window closes, with a goodbye unless the battle can be continued."""
        if self._remote and not (to_reopen and self.ticket) and not self._session.game.is_unsettled:
            self._send("bye")
            self._forget_ticket()
        self.hang_up()

    @property
    def note(self) -> str:
        """A line about the other machine, to go under the blue box's message."""
        game, is_there = self._session.game, self._state.is_connected
        if not (remote := game.remote):
            return ""
        player = shown_name(game.names[1])
        if not (is_there or game.is_over):
            return messages.out_of_reach(player, is_trying=bool(self.link))
        if is_there and self._state.chat and not (remote.they_ask_again or remote.we_ask_again):
            return self._state.chat
        if game.is_over:
            return messages.at_the_end(remote, player, is_there=is_there)
        words = self.link.words if self.link else ""
        return "" if game.battle else messages.setting_up(remote, player, words)

    def _adopt(self, link: Link, name: str, rules: Rules | None) -> None:
        self.hang_up()
        remote = self._session.game.remote
        self._meeting = remote.meeting if remote and link.is_ours and self.ticket else _token()
        self.link, self._name, self._rules = link, name, rules
        self._numbering = Numbering(link)
        link.setParent(self._window)
        link.opened.connect(partial(self._guarded, self._opened))
        link.received.connect(lambda message: self._guarded(partial(self._hear, message)))
        link.dropped.connect(self._dropped)
        link.failed.connect(self._failed)

    def hang_up(self) -> None:
        link, self.link = self.link, None
        if link:
            self._state.line_is(Line.NONE)
            link.close()

    def _send(self, say: str, **fields: object) -> None:
        if self.link:
            self.link.send({"say": say, **fields})

    def _guarded(self, step: Callable[[], None]) -> None:
        try:
            with self._commands.as_one():
                step()
        except OvertakenError:
            self._failed(tr("This battle is now open in another window. Continue it there."))
        except InputError as error:
            self._send("bye")
            cause = error.text[:200].rstrip(".")
            self._give_up(
                #: {cause} is a clause with no capital or full stop, such as "a message is too
                #: long".
                tr(
                    "The match is over, because the other program did something that is not "
                    "allowed: {cause}.",
                    cause=cause,
                )
            )

    def _opened(self) -> None:
        assert self.link
        if ticket := self.link.ticket:
            self._session.store.update(TICKETS, lambda old: old.including(self._meeting, ticket))
        self._numbering.greet(self._remote.heard if self._remote else 0)
        if self._remote:
            self._state.line_is(Line.UP)
        elif self._rules and self.link.is_ours:
            self._begin(Terms.of(self._rules, _token()), is_host=True)
        elif self._state.is_in(Phase.MEETING):
            self._state.line_is(Line.ANSWERED)

    def _dropped(self) -> None:
        if self.link:
            self._state.line_is(Line.CALLING if self._state.is_in(Phase.MEETING) else Line.DOWN)

    def _failed(self, why: str) -> None:
        """Say why the link has ended. A battle that can be continued stays in hand."""
        if self._remote and not self.ticket:
            self._give_up(why)
        else:
            self.hang_up()
            tell(self._window, tr("Network"), why, "warning")

    def _give_up(self, why: str) -> None:
        """End the meeting for good. A battle that has not ended does not count."""
        game, is_in_hand = self._session.game, bool(self._remote) or not self.link
        self._forget_ticket()
        with self._commands.as_one():
            self.hang_up()
            if is_in_hand and game.remote and not game.is_over:
                self._session.drop()
                why = "\n\n".join((why, tr("The battle does not count.")))
        tell(self._window, tr("Network"), why, "warning")

    def _forget_ticket(self) -> None:
        self._session.store.update(TICKETS, lambda old: old.without(self._meeting))

    def _begin(self, terms: Terms, *, is_host: bool) -> None:
        assert self.link
        session, name, peer = self._session, self._name, self.link.peer
        if peer.casefold() == name.casefold():
            peer = f"{peer[: NAME_LIMIT - 2].rstrip()} {'3' if name.endswith('2') else '2'}"
        against = Against.REMOTE if self.link.is_ours else Against.KNAVALBATTLE
        fresh = replace(session.fresh(), names=session.game.names if self._remote else (name, peer))
        game = protocol.begin(
            fresh, terms, against, self._meeting, _token(), self._remote, is_host=is_host
        )
        if not session.game.remote:
            PutAside(session).add(session.game)
        session.begin(game)
        self._state.line_is(Line.UP)
        self._state.enter_game()
        self._sound.play("call")

    def _hear(self, message: Message) -> None:
        assert self.link
        remote, game, say = self._remote, self._session.game, message.get("say")
        if not self._numbering.is_news(message, remote.heard if remote else 0):
            self._follow_game()
        elif say == "bye":
            self._peer_left()
        elif say == "rules" and self._awaits_rules:
            self._begin(typed(Terms, message), is_host=False)
            if remote and game.battle and not game.is_over:
                news = tr("{player} has restarted the game.", player=shown_name(game.names[1]))
                tell(self._window, tr("Network"), news)
        elif not remote:
            raise InputError(tr("a message came before the rules"))
        elif say == "chat":
            self.chat.hear(message.get("text"))
            self._sound.play("call")
        else:
            self._session.keep(protocol.hear(game, message))
            self._show_news(game)

    @property
    def _awaits_rules(self) -> bool:
        """Whether a `rules` message may come now. KNavalBattle can send one at any time."""
        remote = self._remote
        if self.link and not self.link.is_ours:
            return True
        return not remote.is_host and remote.we_ask_again if remote else not self._rules

    def _show_news(self, before: Game) -> None:
        game, could_fire = self._session.game, before.turn is Side.PLAYER
        self._firing.show_shots(before)
        if game.turn is Side.PLAYER and not could_fire:
            self._your_turn.start()
        if game.remote and game.remote.check.is_a_lie:
            self._send("bye")
            self._give_up(checked(game.remote, shown_name(game.names[1])))

    def _peer_left(self) -> None:
        if self._remote and self._session.game.is_over:
            self._forget_ticket()
            self.hang_up()
        else:
            name = shown_name(self.link.peer) if self.link else ""
            self._give_up(tr("{player} has left.", player=name))

    def _follow_game(self) -> None:
        """Send what the other side lacks, and begin the rematch that both have asked for."""
        if not (remote := self._remote):
            if self.link and not self._state.is_in(Phase.MEETING):
                self._send("bye")
                self._forget_ticket()
                self.hang_up()
            return
        self._numbering.send(remote.sent, remote.first_sent)
        if remote.is_host and remote.we_ask_again and remote.they_ask_again:
            rules = replace(remote.rules, first_shot=remote.rules.first_shot.other)
            self._begin(Terms.of(rules, _token()), is_host=True)

    def _signal_turn(self) -> None:
        if self._state.is_in(Phase.FIRING):
            self._sound.play("call")
            QApplication.alert(self._window)
