"""Playing a round: teeing off, Next Hole, and the scorecard."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QDialog

from qtretro.core.messages import IllegalMove, tr
from qtretro.core.scores import PLAYER, game_id
from qtretro.core.task import Task
from qtretro.golf.model.difficulty import dealt_record
from qtretro.golf.model.game import Setup
from qtretro.golf.model.round import Round, RoundScore
from qtretro.golf.play.letters import letter
from qtretro.golf.play.part import Context, Part, Work
from qtretro.golf.round import messages
from qtretro.golf.round.dialogs import CourseDialog, Scorecard
from qtretro.golf.round.model import Course, lay_out
from qtretro.shell.dialogs import ask
from qtretro.shell.records.top10 import ask_name


class Controller(Part):
    def __init__(self, context: Context, show_best: Callable[[RoundScore], None]) -> None:
        super().__init__(context)
        self._show_best = show_best
        self._to_name: Round | None = None
        """A round that was finished here, and may yet get a place among the best."""

    def find_par(self, setup: Setup) -> Task[None]:
        yield from self._session.find_hole_par(setup)
        if round := self._session.card:
            for card in self._window.findChildren(Scorecard):
                card.show_round(round)
        if not any(each.isVisible() for each in self._window.findChildren(QDialog)):
            self._ask_name()

    def go_to_the_round(self) -> None:
        waiting = self._session.card
        if not (waiting and waiting.tee):
            self._play_any_course()
        elif self._session.round:
            question = tr("Give up this round, and start another?")
            #: A title: a round of golf, which is nine deals, called holes.
            ask(self._window, tr("Round"), question, self._play_any_course)
        else:
            self._session.pass_hole(waiting)
            self._tee_off(waiting)

    def ask_for_a_course(self) -> None:
        last = self._session.last_round
        CourseDialog(self._window, last.code if last else "", self._change_course).pop_up()

    def _change_course(self, course: Course) -> None:
        if (waiting := self._session.card) and waiting.tee:
            question = tr(
                "Give up the round in progress, and start on course {code}?", code=course.code
            )
            ask(self._window, tr("Round"), question, partial(self._play, course))
        else:
            self._play(course)

    def _play_any_course(self) -> None:
        session = self._session
        had = session.store.load(dealt_record(session.rules))
        self._play(Course.choose(session.rules, session.options.difficulty, had, session.rng))

    def _play(self, course: Course) -> None:
        self._start(Work.DEALING, lay_out(game_id(self._session.rng), course), self._begin)

    def _begin(self, round: Round) -> None:
        self._session.keep_round(round)
        self._tee_off(round)

    def _tee_off(self, round: Round) -> None:
        assert round.tee
        #: {x} and {k} are letters on the keyboard.
        keys = tr("{x} is Next Hole, and {k} the scorecard", x=letter("X"), k=letter("K"))
        self._resume_or_deal(round.tee, tr("This hole is as you left it"), keys)

    def ask_for_next_hole(self) -> None:
        table = self._session.game.table
        if not self._session.round:
            raise IllegalMove(
                tr("There is no hole on the table: {key} plays a round", key=letter("O"))
            )
        if table.is_over or self._session.card != self._session.round:
            self._next_hole()
        else:
            question = tr("This hole is not over. Take {score} as its score?", score=table.score)
            ask(self._window, tr("Next Hole"), question, self._step(self._next_hole))

    def _next_hole(self) -> None:
        round = self._session.finish_hole()
        if round.tee:
            self._tee_off(round)
            return
        self._state.show_game(messages.standing(round))
        self._sound.play("victory")
        self._to_name = round
        self._pop_up(round)

    def _ask_name(self) -> None:
        """A place that comes once the player has gone on keeps the last name used."""
        session, round = self._session, self._to_name
        if not (round and round.id == session.game.setup.round):
            return
        if not (place := session.rounds(round.rules).unnamed(round.id)):
            return
        self._to_name = None
        # The last hole may have been won, and named, since the round was entered.
        place = replace(place, entry=replace(place.entry, name=session.store.load(PLAYER).name))
        if place.rival and place.rival.standing <= place.entry.standing:
            praise = tr("Your best on this course still stands.")
        else:
            praise = tr("That is one of the ten best rounds!")
        ask_name(self._window, place, praise, self._show_best)

    def show_scorecard(self) -> None:
        if not (round := self._session.card):
            raise IllegalMove(tr("There is no scorecard yet: {key} plays a round", key=letter("O")))
        self._pop_up(round)

    def _pop_up(self, round: Round) -> None:
        card = Scorecard(self._window, round)
        card.finished.connect(lambda: self._ask_name())
        card.pop_up()
