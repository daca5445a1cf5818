"""Playing a round: teeing off, Next Hole, and the scorecard."""

from functools import partial

from qtretro.golf.control.new_game import NewGame
from qtretro.golf.control.presenter import Presenter
from qtretro.golf.round import ROUND, Round, RoundScore, lay_out
from qtretro.golf.view import messages
from qtretro.shell.dialogs import Dialog, ask


class RoundPlay:
    def __init__(self, presenter: Presenter, new_game: NewGame) -> None:
        self._presenter, self._session, self._new_game = presenter, presenter.session, new_game
        self._store, self._window = presenter.session.store, presenter.window
        form = presenter.form
        presenter.command(form.actionRound, self._go_to_the_round)
        presenter.command(form.actionNextHole, self._ask_for_next_hole)
        presenter.command(form.actionScorecard, self._show_scorecard)
        presenter.command(form.actionBestRounds, self._show_best_rounds)

    def _go_to_the_round(self) -> None:
        waiting = self._store.find(ROUND)
        if self._session.round:
            ask(self._window, "Round", "Give up this round, and start another?", self._new_round)
        elif waiting and waiting.tee:
            self._tee_off(waiting)
        else:
            self._new_round()

    def _new_round(self) -> None:
        session, winnable = self._session, self._session.options.winnable_only
        course = lay_out(session.rng, session.deals(), session.rules, winnable=winnable)
        self._presenter.dealing.start(course, self._tee_off)

    def _tee_off(self, round: Round) -> None:
        assert round.tee
        with self._store.transaction():
            self._store.save(ROUND, round)
            self._new_game.deal(round.tee, "X is Next Hole, and K the scorecard")

    def _ask_for_next_hole(self) -> None:
        table = self._session.game.table
        if not self._session.round:
            raise ValueError("There is no hole on the table: O plays a round")
        if table.is_over:
            self._next_hole()
        else:
            question = f"This hole is not over. Take {table.score} as its score?"
            ask(
                self._window,
                "Next Hole",
                question,
                partial(self._presenter.attempt, self._next_hole),
            )

    def _next_hole(self) -> None:
        session, game = self._session, self._session.game
        with self._store.transaction():
            if not (round := session.round):
                raise ValueError("Another copy of the program has finished this hole")
            round = round.holed(game.table.score, helped=game.helped)
            if round.tee:
                self._tee_off(round)
                return
            claim = session.rounds(round.rules).claim(
                RoundScore(
                    id=round.id,
                    date=session.today(),
                    helped=round.helped,
                    score=round.score,
                    par=round.par,
                )
            )
            self._store.save(ROUND, round)
        self._presenter.catch_up(f"Round over: {messages.over_par(round.score - round.par)}")
        self._presenter.sound("victory")
        card = self._scorecard(round)
        if claim:
            praise = "That is one of the ten best rounds!"
            card.finished.connect(lambda: claim.ask_name(self._window, praise))
        card.pop_up()

    def _show_scorecard(self) -> None:
        if not (round := self._store.find(ROUND)):
            raise ValueError("There is no scorecard yet: O plays a round")
        self._scorecard(round).pop_up()

    def _scorecard(self, round: Round) -> Dialog:
        from qtretro.golf.dialogs.scorecard import Scorecard

        return Scorecard(self._window, round)

    def _show_best_rounds(self) -> None:
        from qtretro.golf.dialogs.top10 import show_best_rounds

        show_best_rounds(self._window, self._session)
