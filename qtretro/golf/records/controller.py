"""Opens the dialogs of the records, and clears them."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from qtretro.core.messages import tr
from qtretro.golf.model.game import Game, Setup
from qtretro.golf.model.results import GOLF, Win
from qtretro.golf.model.round import RoundScore
from qtretro.golf.model.rules import Rules
from qtretro.golf.play.part import Part
from qtretro.golf.records.dialogs import (
    StatisticsDialog,
    show_best_rounds,
    show_handicap,
    show_top10,
)
from qtretro.golf.records.history import show_history
from qtretro.shell.records.clear import ClearDialog, clear
from qtretro.shell.records.top10 import ask_name
from qtretro.storage.high_scores import Place
from qtretro.storage.ledger.jobs import Mark


class Reviewer(Protocol):
    def replay(self, game: Game) -> None: ...

    def review(self, game: Game) -> None: ...


class Controller(Part):
    def ask_name(self, place: Place[Win]) -> None:
        ask_name(self._window, place, _praise(place.entry, place.rival), self.show_top10)

    def show_top10(self, picked: Win | None = None) -> None:
        show_top10(self._window, self._session, picked)

    def show_best_rounds(self, picked: RoundScore | None) -> None:
        show_best_rounds(self._window, self._session, picked)

    def show_statistics(self) -> None:
        StatisticsDialog(self._window, [self._session.tally(rules) for rules in Rules]).pop_up()

    def show_history(self, reviewer: Reviewer) -> None:
        def command(run: Callable[[Game], None]) -> Callable[[Game], None]:
            return lambda game: self._window.commands.run(partial(run, game))

        def play_again(game: Game) -> None:
            self.deal(Setup(game.setup.deal, game.setup.rules))

        uses = map(command, (reviewer.replay, reviewer.review, play_again))
        show_history(self._window, self._session.store, *uses)

    def show_handicap(self) -> None:
        show_handicap(self._window, self._session.store, self._session.game.setup.rules)

    def ask_to_clear(self) -> None:
        session, rules = self._session, self._session.game.setup.rules

        def chosen(history_too: bool) -> None:
            marks = [Mark("cleared", "league", [rules.value])]
            done = tr("The statistics are cleared")
            if history_too:
                marks.append(Mark("hidden", "rules", [rules.value]))
                done = tr("The statistics and the History are cleared")
            clear(self._window, session.store, GOLF, marks, partial(self._state.show_game, done))

        question = tr(
            "Clear the statistics for the {rules} rules?\nThe Top 10 stays.", rules=rules.noun
        )
        #: "Their" is those rules'. One line, of up to 70 letters.
        history_too = tr("Empty their &History too, and with it the handicap")
        dialog = ClearDialog(self._window, question, history_too, chosen)
        dialog.help_page = "golf-records"
        dialog.pop_up()


def _praise(win: Win, earlier: Win | None) -> str:
    """`earlier` is the same player's win on that deal, if it is as good."""
    if not earlier:
        return tr("Your win on deal {deal} makes the Top 10!", deal=win.deal)
    if earlier.standing == win.standing:
        return tr("This equals your best on deal {deal}.", deal=win.deal)
    return tr("Your best on deal {deal} still stands.", deal=win.deal)
