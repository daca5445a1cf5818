"""Playing a round: teeing off, Next Hole, and the scorecard."""

from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.forms.golf_scorecard import Ui_Scorecard
from qtretro.golf import phrases
from qtretro.golf.dealer import Dealer
from qtretro.golf.dialogs import show_best_rounds
from qtretro.golf.round import HOLES, ROUND, Round, RoundScore, lay_out
from qtretro.golf.steward import Steward
from qtretro.shell.assets import picture
from qtretro.shell.dialogs import Dialog, ask
from qtretro.shell.top10 import fill_table


class Scorecard(Dialog):
    def __init__(self, parent: QWidget, round: Round) -> None:
        self.form = form = Ui_Scorecard()
        super().__init__(parent, form)
        self.help_page = "golf-round"
        form.icon.setPixmap(picture("icons/golf"))
        standing = phrases.over_par(round.score - round.par)
        stage = "Round over" if round.is_over else f"After {round.played} of {HOLES} holes"
        form.standing.setText(f"{stage}: {standing}" if round.played else "On the first hole")
        form.rules.setText(f"{round.rules.value.title()} rules{', helped' if round.helped else ''}")
        rows: list[tuple[object, ...]] = [
            (number, hole.deal, hole.par, "", "", "")
            if hole.score is None
            else _row(number, hole.deal, hole.par, hole.score, helped=hole.helped)
            for number, hole in enumerate(round.holes, 1)
        ]
        if round.played:
            total = "Total" if round.is_over else "So far"
            rows.append(_row(total, "", round.par, round.score, helped=False))
        headings = ">Hole", ">Deal", ">Par", ">Score", ">Over par", ""
        fill_table(form.table, headings, rows, len(rows))
        if item := form.table.topLevelItem(round.played):
            form.table.setCurrentItem(item)
        form.ok.setFocus()


def _row(hole: object, deal: object, par: int, score: int, *, helped: bool) -> tuple[object, ...]:
    return hole, deal, par, score, f"+{score - par}" if score > par else "par", "helped" * helped


class Course:
    def __init__(self, steward: Steward, dealer: Dealer) -> None:
        self._steward, self._session, self._dealer = steward, steward.session, dealer
        self._store, self._window = steward.session.store, steward.window
        form = steward.form
        steward.command(form.actionRound, self._go_to_the_round)
        steward.command(form.actionNextHole, self._ask_for_next_hole)
        steward.command(form.actionScorecard, self._show_scorecard)
        steward.command(
            form.actionBestRounds, lambda: show_best_rounds(self._window, self._session)
        )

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
        self._steward.dealing.start(course, self._tee_off)

    def _tee_off(self, round: Round) -> None:
        assert round.tee
        with self._store.transaction():
            self._store.save(ROUND, round)
            self._dealer.deal(round.tee, "X is Next Hole, and K the scorecard")

    def _ask_for_next_hole(self) -> None:
        table = self._session.game.table
        if not self._session.round:
            raise ValueError("There is no hole on the table: O plays a round")
        if table.is_over:
            self._next_hole()
        else:
            question = f"This hole is not over. Take {table.score} as its score?"
            ask(
                self._window, "Next Hole", question, partial(self._steward.attempt, self._next_hole)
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
        self._steward.catch_up(f"Round over: {phrases.over_par(round.score - round.par)}")
        self._steward.sound("victory")
        card = Scorecard(self._window, round)
        if claim:
            praise = "That is one of the ten best rounds!"
            card.finished.connect(lambda: claim.ask_name(self._window, praise))
        card.pop_up()

    def _show_scorecard(self) -> None:
        if not (round := self._store.find(ROUND)):
            raise ValueError("There is no scorecard yet: O plays a round")
        Scorecard(self._window, round).pop_up()
