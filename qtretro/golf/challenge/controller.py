"""Choosing what to send, and playing or comparing what a friend has sent."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from qtretro.core.messages import IllegalMove, tr
from qtretro.core.scores import shown_name
from qtretro.core.token import Token, challenge_id
from qtretro.golf.challenge import messages
from qtretro.golf.challenge.model import body_of, kind_of, read, squares
from qtretro.golf.challenge.others import Others
from qtretro.golf.challenge.own import Own
from qtretro.golf.model.game import Setup
from qtretro.golf.model.outing import Outing, Play, Rival, cards_of
from qtretro.golf.model.results import GOLF
from qtretro.golf.model.round import Round
from qtretro.golf.play.part import Context, Part
from qtretro.golf.view.plaque import Wording
from qtretro.shell.announcer import in_sentences
from qtretro.shell.challenge.parts import Choice, Offer, Outgoing

_LIMIT_OF_A_DEAL = 300


class Controller(Part):
    def __init__(self, context: Context, others: Others, send: Callable[[Outgoing], str]) -> None:
        super().__init__(context)
        self._days, self._rounds, self._reviewer = others
        self._send, self._own, self._rivals = send, Own(self._session), self._session.rivals

    def outgoing(self) -> Outgoing | None:
        game, own = self._reviewer.subject, self._own
        setup, session = game.setup, self._session
        if setup.round and (round := own.finished_round(setup.round)):
            return self.outgoing_round(round)
        if setup.day or (own.day_of(setup) and not setup.round):
            return None
        if setup.deal and game.is_over:
            return self._chosen(own.of_game(game), own.on_deal(setup))
        if game.is_over:
            raise IllegalMove(tr("A pasted position cannot be sent: use Copy Position"))
        if self._rivals.at(setup) or not session.store.calendar(GOLF.name).result(session.today()):
            raise IllegalMove(tr("Finish the game, and then send it"))
        return None

    def outgoing_round(self, round: Round) -> Outgoing:
        first = self._own.on_round(round.code) if round.code else None
        return self._chosen(self._own.of_round(round), first)

    def outgoing_day(self, day: date) -> Outgoing:
        return _outgoing(self._own.on_day(day), self._days.sentences(day))

    def _chosen(self, shown: Outing, counted: Outing | None) -> Outgoing:
        """A friend is answered with the result that counts. Any other counts once it is sent."""
        if counted and self._rivals.on(shown.cards):
            shown = counted
        elif shown != counted and body_of(shown):
            self._rivals.keep(shown)
        return _outgoing(shown)

    def offer(self, token: Token) -> Offer:
        theirs = read(token, self._days.deal_of, self._rounds.plan_of)
        if own := self._own.answer_to(theirs):
            return self._compare(theirs, own)
        text = "\n".join(filter(None, (messages.to_beat(theirs), self._consequence(theirs))))
        play = Choice(tr("&Play", "a day's game"), partial(self._play, theirs))
        return Offer(messages.sent(theirs), text, squares(theirs), play)

    def _compare(self, theirs: Outing, own: Outing) -> Offer:
        self._rivals.keep(theirs, results := self._own.results_of(own))
        lines = [in_sentences(messages.comparison(shown_name(theirs.name), theirs, own))]
        choices = [Choice(tr("&Send to a Friend"), partial(self._answer, own))]
        if theirs.code:
            lines.append(messages.hole_by_hole(theirs, own))
        elif results and (game := self._session.store.load_game(GOLF, results[0])):
            choices.insert(0, Choice(tr("Re&view"), partial(self._reviewer.review, game)))
        return Offer(messages.sent(theirs), "\n".join(lines), squares(theirs), others=choices)

    def _answer(self, own: Outing) -> None:
        self._send(_outgoing(own, self._days.sentences(own.day) if own.day else None))
        self._state.say(tr("Copied. Paste it into a message."))

    def _consequence(self, theirs: Outing) -> str:
        session, round = self._session, self._session.scorecard.now
        if self._is_on_table(theirs):
            return tr("You are playing these cards now.")
        day = ""
        if theirs.day and theirs.day > session.today():
            day = tr("That day has yet to come here. Your game will count for it when it does.")
        elif theirs.day and theirs.day < session.today():
            day = tr("It goes into your calendar, as that day's game.")
        elif theirs.day:
            day = tr("It counts as today's game.")
        if theirs.code and round and round.tee and round.code != theirs.code:
            return tr("Your own round waits until you have finished this one.")
        is_left = session.game.is_under_way
        return in_sentences(day, tr("The game on the table waits for you.") if is_left else "")

    def _is_on_table(self, theirs: Outing) -> bool:
        setup, round = self._session.game.setup, self._session.round
        if theirs.code or setup.round:
            return bool(round and round.code and round.code == theirs.code)
        is_due = theirs.day and theirs.day <= self._session.today() and not setup.day
        is_same = cards_of(setup.deal, setup.rules) == theirs.cards
        return is_same and not (is_due or self._session.game.is_over)

    def _play(self, theirs: Outing) -> None:
        session, round = self._session, self._session.scorecard.now
        is_begun = round and theirs.code and round.code == theirs.code
        holes = session.store.ledger.holes(round.id) if round and is_begun else []
        self._rivals.keep(theirs, [each for each in holes if not each.retry])
        if self._is_on_table(theirs):
            self._state.show_game(tr("Your game is as you left it"))
        elif theirs.code:
            self._rounds.play_round(theirs.code)
        elif theirs.day and theirs.day <= session.today():
            self._days.play_day(theirs.day)
        else:
            setup = Setup(theirs.plays[0].deal, theirs.rules)
            # The deal may be under way as a day's game.
            begun = (each.setup for each in session.games_of(setup.deal) if each.is_under_way)
            setup = next((each for each in begun if each.day and each.rules is setup.rules), setup)
            self._resume_or_deal(setup, tr("Your game is as you left it"), "")

    def on_plaque(self, usual: Wording, rival: Rival) -> Wording:
        session, setup = self._session, self._session.game.setup
        if not session.game.is_over:
            #: The plaque's headline, in a game that a friend has sent.
            headline = usual.headline or tr("A friend's challenge")
            return usual._replace(
                headline=headline, lines=(*usual.lines, messages.under_way(rival))
            )
        own = session.store.ledger.remembered((Own, setup), partial(self._counted, setup))
        if not own:
            return usual
        return usual._replace(lines=(messages.comparison(rival.name, rival.play, own),))

    def _counted(self, setup: Setup) -> Play | None:
        if setup.round:
            return self._own.on_hole(setup)
        return outing.plays[0] if (outing := self._own.on_deal(setup)) else None

    def standing(self, round: Round, theirs: Outing) -> str:
        name = shown_name(theirs.name)
        if own := self._own.on_round(round.code):
            return messages.comparison(name, theirs, own)
        return messages.so_far(name, theirs, round.played)


def _outgoing(outing: Outing, sentences: Sequence[str] | None = None) -> Outgoing:
    body, id = body_of(outing), challenge_id(outing.cards, outing.plays)
    words = sentences or messages.sentences(outing)
    outgoing = Outgoing(words, squares(outing), kind_of(outing), id, body)
    return outgoing if outing.plays[1:] else outgoing._replace(limit=_LIMIT_OF_A_DEAL)
