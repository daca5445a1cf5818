"""The battle by mail: its three messages, and what the screen says between them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from qtretro.core.messages import IllegalMove, InputError, tr
from qtretro.core.record import Record
from qtretro.core.scores import game_id, shown_name
from qtretro.core.token import Token
from qtretro.destroyer.challenge import messages, model
from qtretro.destroyer.challenge.bodies import sealed
from qtretro.destroyer.challenge.model import Answer, Ending, Opening, battle_id, sequel_of
from qtretro.destroyer.challenge.part import ChallengePart
from qtretro.destroyer.model.board.fleet import Fleet
from qtretro.destroyer.model.friends import FRIENDS
from qtretro.destroyer.model.game import Game
from qtretro.destroyer.model.mail import Mail
from qtretro.destroyer.model.match import Pair
from qtretro.destroyer.model.rules import Rules, Side
from qtretro.destroyer.play.part import Screen
from qtretro.destroyer.play.rule_names import full_name
from qtretro.destroyer.play.state import Phase
from qtretro.destroyer.view import set_up_messages
from qtretro.destroyer.view.messages import Message
from qtretro.destroyer.view.sight import Cover, Sight
from qtretro.shell.challenge.parts import Choice, Offer, Outgoing
from qtretro.shell.game.identity import known_id, own_id
from qtretro.shell.game.own_name import own_name


@dataclass(frozen=True)
class _Told:
    """Stored once the player has been told that these battles are played on trust."""


_TOLD = Record("destroyer/told-of-trust", lambda: tr("the Destroyer options"), _Told)


def _player(game: Game) -> str:
    return shown_name(game.names[1]) if game.names else ""


def _mail(game: Game) -> Mail:
    assert game.mail
    return game.mail


class ByMail(ChallengePart):
    def carry_on(self, game: Game) -> None:
        self._turn_to(replace(game, abandoned=False))

    def abandon(self, game: Game) -> None:
        """A battle that has ended keeps its result, and only ceases to wait to be sent."""
        if game.is_over:
            self._mark_sent(game)
            return
        self._session.save_other(replace(game, abandoned=True))
        if game.id == self._session.game.id:
            self._session.drop()
            self._state.enter_game()

    def begin(self, friend: str) -> None:
        self._require_free_hand()
        name = self._session.store.load(FRIENDS).names.get(friend, "Player")
        self._turn_to(self._blank(self._session.options.rules, friend, name))

    def rematch(self) -> None:
        """The other player has the first shot this time."""
        game = self._session.game
        mail, sequel = _mail(game), self._sequel(game)
        if sequel and sequel.is_under_way:
            self._turn_to(sequel)
            return
        blank = self._blank(model.turned(mail.rules), game.friend, game.names[1])
        if not (mail.quarry or (sequel and _mail(sequel).is_sent)):
            challenge = sequel_of(mail.challenge, game.friend)
            mail = replace(_mail(blank), challenge=challenge, follows=game.id)
            blank = replace(blank, id=battle_id(challenge), mail=mail)
        self._turn_to(blank)

    def send_fleet(self) -> None:
        """The one that is being set up."""
        session, store = self._session, self._session.store
        game, rules = session.game, model.mail_rules(session.rules)
        if game.fleet.missing:
            raise set_up_messages.cannot_start(game.fleet, must_open=False)
        if not store.find(_TOLD):
            text = "\n\n".join((messages.how_it_goes(), messages.trust()))
            #: It copies the message to the clipboard.
            go_on = Choice(tr("&Copy"), lambda: self._trusting(self._form.actionSend.trigger))
            title = tr("Send to a Friend")
            self._sender.present(Offer(tr("A battle by mail"), text, play=go_on, title=title))
            return
        if not game.mail:
            session.move_to(game.with_fleet(Fleet((), rules.variant)))
            session.begin(replace(self._blank(rules), fleet=game.fleet))
        self.send(session.game)

    def send(self, game: Game) -> None:
        """Copy a game's message, for the first time or again."""
        mail, player = _mail(game), _player(game)
        if game.is_over and mail.quarry:
            raise IllegalMove(tr("{player} has this result already.", player=player))
        if game.battle and not game.battle.winner:
            raise IllegalMove(tr("There is nothing to send until you have fired your last shot."))
        if mail.quarry and not game.battle:
            raise IllegalMove(messages.setting_up(game, player))
        self._mark_sent(game)
        if last := game if game.is_over else self._find(mail.follows):
            self._mark_sent(last)
            self._sender.send(self._ending(last))
        else:
            self._sender.send(self._answer(game) if mail.quarry else self._opening(game))
        self._state.say(messages.copied(game, player))

    def offer(self, token: Token, letter: Opening | Answer | Ending) -> Offer:
        self._require_free_hand()
        if isinstance(letter, Opening):
            return self._offer_hunt(token, token.id, letter)
        if letter.to != known_id(self._session.store):
            raise InputError(
                tr(
                    "{player} sent that message to another player. Only they can open it, on the "
                    "computer where they began the battle.",
                    player=shown_name(token.sender),
                )
            )
        if isinstance(letter, Answer):
            return self._offer_fight(token, letter)
        return self._offer_end(token, letter)

    def screen(self) -> Screen | None:
        game = self._session.game
        if game.battle or not self._state.is_in(Phase.POSTED):
            return None
        sights = Sight.before_battle(game.fleet), Sight.hidden(Cover.TITLE, game.fleet.variant)
        return Screen(Side.PLAYER, *sights, messages.posted(game, _player(game)))

    def annotate(self, screen: Screen) -> Screen:
        return screen._replace(message=self._message(screen.message))

    def _message(self, message: Message) -> Message:
        game, replay, phase = self._session.game, self._state.replay, self._state.phase
        player = _player(game)
        if replay and replay.is_at_end and self._state.is_score_due:
            return replace(message, headline=tr("The battle is over. Press Esc for the result."))
        if phase is Phase.POSTED:
            return messages.posted(game, player)
        if phase in (Phase.SINKING, Phase.OVER):
            has_sequel = bool((sequel := self._sequel(game)) and sequel.is_under_way)
            lines = messages.after_the_battle(game, player, has_sequel=has_sequel)
            return Message(message.headline, lines)
        if phase is Phase.WAITING:
            return replace(message, lines=(message.lines[0], messages.setting_up(game, player)))
        if phase is Phase.PLACING and not game.fleet.missing:
            return replace(message, lines=(messages.setting_up(game, player),))
        if phase is Phase.FIRING and _mail(game).quarry:
            return messages.reminding(message, messages.hunting(player))
        return message

    def _opening(self, game: Game) -> Outgoing:
        mail = _mail(game)
        #: The first line of a message to a friend. "My" is the sender's.
        said = tr("Destroyer: my fleet is ready. Will you fight it?"), full_name(mail.rules)
        ships = messages.harbour(mail.rules.variant)
        return Outgoing(said, ships, *sealed(model.opening_of(game), mail.challenge))

    def _answer(self, game: Game) -> Outgoing:
        mail, player = _mail(game), _player(game)
        #: The first line of a message to a friend, {player}. "I" is the sender.
        said = tr("Destroyer: I have fired, {player}. Now it is your turn.", player=player)
        ships = messages.harbour(mail.rules.variant)
        return Outgoing([said], ships, *sealed(model.answer_of(game), mail.challenge))

    def _ending(self, game: Game) -> Outgoing:
        assert game.battle
        said, sequel = [messages.outcome(game, _player(game))], self._sequel(game)
        opening = model.opening_of(sequel) if sequel and _mail(sequel).is_sent else None
        if opening:
            #: In a message to a friend. "My" is the sender's.
            said.append(tr("My next fleet is ready."))
        shots = messages.squares(game.battle.chart(Side.PLAYER))
        return Outgoing(said, shots, *sealed(model.ending_of(game, opening), _mail(game).challenge))

    def _offer_hunt(self, token: Token, challenge: str, opening: Opening) -> Offer:
        player, new = shown_name(token.sender), self._invited(token, challenge, opening)
        if known := self._find(new.id):
            return self._offer_again(token, known)
        what = tr(
            "Place your own ships, and then sink {player}'s fleet. Nothing fires back until "
            "{player} has your answer.",
            player=player,
        )
        text = [messages.terms(_mail(new).rules, player), what]
        text += [] if self._session.store.find(_TOLD) else [messages.trust()]
        return Offer(
            tr("{player} challenges you to a battle by mail.", player=player),
            "\n\n".join(text),
            messages.harbour(opening.rules.variant),
            Choice(tr("&Play"), lambda: self._trusting(partial(self._accept, token, new))),
        )

    def _offer_fight(self, token: Token, answer: Answer) -> Offer:
        if known := self._find(battle_id(token.id, token.sender_id)):
            return self._offer_again(token, known)
        # Another friend's battle has the fleet too, if the game that sent it is no longer kept.
        rows = self._session.store.games.named(self._session.kind.name, battle_id(token.id))
        mine = (game for row in rows if (game := self._find(row.id)) and game.mail)
        if not (sent := next((each for each in mine if not _mail(each).quarry), None)):
            raise self._unknown()
        player = shown_name(token.sender)
        new = model.fought(sent, answer, token.sender_id, self._names(token.sender), self._seed())

        def fight() -> None:
            self._accept(token, new)
            waiting = self._session.find(battle_id(token.id))
            if waiting and waiting.is_under_way and waiting.friend in ("", token.sender_id):
                self._session.save_other(replace(waiting, abandoned=True))
            if self._session.game.is_over:
                self._state.end_battle()

        what = tr("Fight the battle now. {player}'s shots will come in turn.", player=player)
        return Offer(
            tr("{player} has answered your fleet.", player=player),
            "\n\n".join((messages.terms(_mail(new).rules, player), what)),
            messages.harbour(sent.fleet.variant),
            Choice(tr("&Play"), fight),
        )

    def _offer_end(self, token: Token, ending: Ending) -> Offer:
        hunt = self._find(battle_id(token.id, token.sender_id))
        if not (hunt and hunt.mail and hunt.mail.quarry and hunt.battle and hunt.battle.winner):
            raise self._unknown()
        challenge, player = sequel_of(token.id, ending.to), shown_name(token.sender)
        if hunt.is_over and ending.sequel:
            return self._offer_hunt(token, challenge, ending.sequel)
        if hunt.is_over:
            return self._offer_again(token, hunt)
        ended = model.watched(hunt, ending)

        def record() -> None:
            self._befriend(token)
            self._turn_to(ended)
            sequel = ending.sequel and self._invited(token, challenge, ending.sequel)
            if sequel and not self._find(sequel.id):
                self._session.save_other(sequel)
            self._state.end_battle()

        def watch() -> None:
            record()
            if ended.has_shots:
                self._review.replay(ended)

        text = [tr("Watch it shot by shot, or go straight to the result.")]
        if ending.sequel:
            text.append(tr("{player} has sent a new fleet too.", player=player))
        return Offer(
            tr("{player} has fought out your battle.", player=player),
            " ".join(text),
            #: Buttons: to see a battle played through, and to see only how it ended.
            play=Choice(tr("&Watch"), watch),
            others=[Choice(tr("&Result"), record)],
        )

    def _offer_again(self, token: Token, game: Game) -> Offer:
        def reopen() -> None:
            self._befriend(token)
            self.carry_on(self._find(game.id) or game)

        return Offer(
            tr("You already have this message from {player}.", player=shown_name(token.sender)),
            tr("That battle is over.") if game.is_over else tr("The battle is as you left it."),
            #: It opens that battle.
            play=Choice(tr("&Open"), reopen),
        )

    def _accept(self, token: Token, new: Game) -> None:
        self._befriend(token)
        # Another copy of the program may have taken the message while the dialog was open.
        self.carry_on(self._find(new.id) or new)

    def _befriend(self, token: Token) -> None:
        store = self._session.store
        store.update(FRIENDS, lambda old: old.including(token.sender_id, token.sender))

    def _trusting(self, then: Callable[[], object]) -> None:
        self._session.store.save(_TOLD, _Told())
        then()

    def _mark_sent(self, game: Game) -> None:
        if (now := self._session.find(game.id)) and not _mail(now).is_sent:
            self._session.save_other(replace(now, mail=replace(_mail(now), is_sent=True)))

    def _sequel(self, game: Game) -> Game | None:
        """The game whose fleet goes with this battle's last message."""
        challenge = _mail(game).challenge
        if _mail(game).quarry:
            hunter = own_id(self._session.store)
            return self._find(battle_id(sequel_of(challenge, hunter), game.friend))
        return self._find(battle_id(sequel_of(challenge, game.friend)))

    def _blank(self, rules: Rules, friend: str = "", name: str = "") -> Game:
        """A game whose fleet is to be sent."""
        mail = Mail(game_id(self._session.rng), model.mail_rules(rules))
        game = Game(battle_id(mail.challenge), self._seed(), Fleet((), rules.variant), mail=mail)
        return replace(game, friend=friend, names=self._names(name)) if friend else game

    def _invited(self, token: Token, challenge: str, opening: Opening) -> Game:
        names = self._names(token.sender)
        return model.invited(challenge, opening, token.sender_id, names, self._seed())

    def _names(self, friend: str) -> Pair:
        return own_name(self._session.store), friend

    def _seed(self) -> int:
        return self._session.rng.getrandbits(53)

    def _unknown(self) -> InputError:
        return InputError(tr("That message belongs to a battle that is not on this computer."))
