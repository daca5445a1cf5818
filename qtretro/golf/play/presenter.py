"""Brings the table, the plaque, the buttons and the status line into line with the state."""

from collections.abc import Callable

from PySide6.QtGui import QAction

from qtretro.golf.model.round import Round
from qtretro.golf.play.messages import ending
from qtretro.golf.play.part import Context, Part
from qtretro.golf.play.state import Phase, Remark
from qtretro.golf.play.title import TITLE_MS, title
from qtretro.golf.play.victory import victory
from qtretro.golf.view import messages
from qtretro.golf.view.panels import Status
from qtretro.golf.view.plaque import Wording


class Presenter(Part):
    """`hole_plaque` words the plaque while a hole of that round is being played."""

    def __init__(self, context: Context, hole_plaque: Callable[[Round], tuple[str, ...]]) -> None:
        super().__init__(context)
        self._hole_plaque = hole_plaque
        self._phase_drawn, self._deals_drawn = Phase.PLAYING, 0

    def draw(self, remark: Remark) -> None:
        session, state, scene, form = self._session, self._state, self._scene, self._form
        game = state.position
        table, wording = game.table, self._wording(remark)
        scene.pack.use(session.options)
        self._draw_cards()
        scene.marks.show(*remark.marks)
        scene.plaque.show(wording)
        is_counting = state.shows_still_to_draw and not table.is_over
        scene.still_to_draw.show(table if is_counting else None, session.options)
        scene.statistics.show(session.tally(game.setup.rules))
        scene.offer(
            remark.buttons or self._usual_buttons(), self._choices() * bool(wording.figures)
        )
        is_done = table.is_over or state.is_reviewing
        scene.offer_on_status_line(form.actionReview if is_done else form.actionHint)
        message = remark.message or self._usual_message()
        name, left = messages.deal_name(game.setup), messages.cards_left(table.cards_left)
        scene.status.show(Status(name, left, state.outlook, message, state.remarks_made))

    def _draw_cards(self) -> None:
        """The title comes before the cards, which it hides; the parade after the last has left."""
        state, options, interlude = self._state, self._session.options, self._scene.interlude
        begun = state.phase if state.phase is not self._phase_drawn else None
        is_dealt = state.deals_made != self._deals_drawn
        self._phase_drawn, self._deals_drawn = state.phase, state.deals_made
        if begun and interlude.is_on:
            interlude.cancel()
        if begun is Phase.TITLE:
            interlude.start(title(options), TITLE_MS)
        self._scene.lay_out(state.position, deal=is_dealt)
        if begun is Phase.VICTORY:
            detail = messages.victory(len(state.position.table.talon))
            interlude.start(victory(options, detail), self._sound.duration("golf-song"))
        elif begun is Phase.SHOW_ME:
            interlude.start_uncovered()

    def _usual_message(self) -> str:
        session, game = self._session, self._state.position
        if game is session.game and session.is_retry and (first := session.first_result):
            return messages.retry(first)
        return messages.game_over(game) if game.is_over else ""

    def _wording(self, remark: Remark) -> Wording:
        game, round = self._session.game, self._session.round
        if not remark.plaque and game.table.is_over:
            return ending(game, self._session.verdict)
        headline, *rest = remark.plaque or (self._hole_plaque(round) if round else ("",))
        return Wording(headline, tuple(rest))

    def _choices(self) -> tuple[QAction, ...]:
        form, game = self._form, self._session.game
        if game.setup.day:
            return form.actionReview, form.actionCopyResult, form.actionCalendar
        again = form.actionUndo if game.table.is_lost else form.actionRestart
        return again, form.actionReview, self._onward

    @property
    def _onward(self) -> QAction:
        return self._form.actionNextHole if self._session.round else self._form.actionNew

    def _usual_buttons(self) -> tuple[QAction, ...]:
        form = self._form
        left = form.actionDraw, form.actionUndo, form.actionRestart, self._onward, form.actionQuit
        right = form.actionBack, form.actionSound, form.actionTop10, form.actionClear
        return *left, *right, form.actionAbout
