"""The battle of the day, its calendar, and Copy Result."""

from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from qtretro.core.messages import IllegalMove, tr
from qtretro.core.scores import game_id
from qtretro.core.task import Task
from qtretro.destroyer.ai.computer import admirals_shots
from qtretro.destroyer.daily import messages
from qtretro.destroyer.daily import model as daily
from qtretro.destroyer.daily.drawing import DayCard, Page, Shots
from qtretro.destroyer.model.game import Game, counted_day, day_id
from qtretro.destroyer.model.results import DESTROYER
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.play.part import PlayFeature, PlayWindow
from qtretro.destroyer.play.put_aside import PutAside
from qtretro.destroyer.play.state import Phase
from qtretro.shell.daily.results import DailyResults
from qtretro.shell.daily.words import mark_names, written
from qtretro.shell.dialogs import ask
from qtretro.shell.game.accessibility import announce
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.feature import Job

if TYPE_CHECKING:
    from qtretro.destroyer.daily.dialogs import Dialogs


class Daily(PlayFeature):
    def __init__(self, window: PlayWindow) -> None:
        super().__init__(window)
        self.card: DayCard | None = None
        """Made when it is first wanted."""
        self._pars: dict[date, int] = {}
        self._results = DailyResults(self._session)
        self._put_aside = PutAside(self._session)
        self._soon = QTimer(window, singleShot=True, interval=0)
        self._soon.timeout.connect(self._return_if_idle)
        self._state.score_fell_due.connect(self.show_result)

    @cached_property
    def _dialogs(self) -> "Dialogs":
        from qtretro.destroyer.daily.dialogs import Dialogs

        return Dialogs(self._window, self._results)

    def add_commands(self, commands: Commands) -> None:
        form = self._form

        def is_offered() -> bool:
            is_elsewhere = self._session.game.remote and not self._session.game.is_over
            is_busy = is_elsewhere or self._state.is_in(Phase.SINKING, Phase.MEETING)
            return self._session.ranked and not is_busy

        commands.add(form.actionBattleOfTheDay, self._switch, enabled=is_offered)
        commands.add(form.actionCalendar, self._show_calendar, enabled=is_offered)
        commands.add(form.actionCopyResult, self._copy_latest, enabled=is_offered)

    def show_result(self) -> None:
        """At the end of a battle of the day, in place of the score."""
        if not (day := self._session.game.day):
            return
        if not self._par(day):
            self._window.background.start("par", self._find_par(day), lambda _: None)
            self._window.background.finish("par")
        par = self._par(day) or self._pars[day]
        self._results.give_par(day, par)
        back = self._dialogs.show_result(day, par, has_way_back=bool(self._put_aside))
        back.connect(partial(self._commands.run, self._go_back))

    def read_card(self) -> None:
        if self.card:
            announce(self._stage, self.card.spoken)

    def _switch(self) -> None:
        """The key that left a battle goes back to it."""
        if not (self._session.game.day and self._put_aside and self._go_back()):
            self._take_up(self._session.today())

    def _take_up(self, day: date) -> None:
        session, results = self._session, self._results
        game, result = self._first_try(day), results.calendar.result(day)
        if game or not result:
            if not game:
                results.begin(day)
            self._turn_to(game, daily.battle_of(day, game_id(session.rng)))
        elif day == session.today():
            question = messages.done(result, results.calendar.streak_up_to(day))
            practise = partial(self._commands.attempt, partial(self._practise, day))
            ask(self._window, tr("Battle of the Day"), question, practise)
        else:
            self._show_calendar(day)

    def _first_try(self, day: date) -> Game | None:
        """If it is under way, as it may be beside another machine's result."""
        store = self._session.store
        store.refresh()
        rows = (row for row in store.games.named(DESTROYER.name, day_id(day)) if row.under_way)
        return next((store.load_game(DESTROYER, row) for row in rows), None)

    def _practise(self, day: date) -> None:
        session = self._session
        games = (each for each in (session.game, *session.others()) if each.is_under_way)
        begun = next((each for each in games if each.day == day and not counted_day(each)), None)
        self._turn_to(begun, daily.battle_of(day, game_id(session.rng), is_practice=True))

    def _turn_to(self, begun: Game | None, new: Game) -> None:
        self._put_aside.add(self._session.game)
        if begun:
            self._session.return_to(begun)
        else:
            self._session.begin(new)
        self._sound.stop()
        self._state.enter_game()
        if begun and new.day:
            self._state.say(tr("Your battle of {date} is as you left it.", date=written(new.day)))
        else:
            # The card is to be read out, so it cannot wait for the render.
            self.render()
            self._state.say_aloud(self.card.spoken if self.card else "")

    def _go_back(self) -> bool:
        if went := self._put_aside.take_up():
            self._sound.stop()
            # Nobody knows which of two players is at the screen by now.
            self._state.enter_game(None if self._state.opponent.shares_screen else Side.PLAYER)
            self._state.say(tr("Back to the battle that you put aside."))
        else:
            self.render()
        return went

    def _return_if_idle(self) -> None:
        """New Game, or a new start, must not leave a battle out of reach."""
        if self._is_idle:
            self._commands.attempt(self._go_back)

    @property
    def _is_idle(self) -> bool:
        game = self._session.game
        return not (
            game.history or game.is_under_way or self._state.is_in(Phase.REVIEWING, Phase.MEETING)
        )

    def _show_calendar(self, day: date | None = None) -> None:
        def play(day: date) -> None:
            is_done = not self._first_try(day) and self._results.calendar.result(day)
            begin = self._practise if is_done else self._take_up
            self._commands.attempt(partial(begin, day))

        self._dialogs.show_calendar(day, play)

    def _copy_latest(self) -> None:
        day = self._day_on_card or self._session.today()
        if not self._results.calendar.result(day):
            raise IllegalMove(tr("The battle of {date} has no result yet.", date=written(day)))
        self._results.copy(day, messages.for_a_friend)
        self._state.say(tr("Your result of {date} is on the clipboard.", date=written(day)))

    @property
    def _day_on_card(self) -> date | None:
        """In a review it need not be that of the battle in hand."""
        return self.card.shown[0].day if self.card and self.card.shown else None

    def _par(self, day: date) -> int | None:
        """One that is stored stands, even if a later release's Admiral would need fewer."""
        result = self._results.calendar.result(day)
        return (result and result.par) or self._pars.get(day)

    def next_job(self) -> Job | None:
        """A par that is lacking, that of the card first."""
        day = self._day_on_card
        if not day or self._par(day):
            day = self._results.calendar.day_without_par
        return Job(0, self._find_par(day)) if day else None

    def _find_par(self, day: date) -> Task[None]:
        if day not in self._pars:
            self._pars[day] = yield from admirals_shots(daily.fleet_of(day), day.toordinal())
        self._results.give_par(day, self._pars[day])
        self.render()

    def render(self) -> None:
        game, replay = self._session.game, self._state.replay
        if self._is_idle and self._put_aside:
            self._soon.start()
        battle = replay.now if replay else game.battle
        if not (battle and (day := daily.day_of(battle))):
            if self.card:
                self.card.hide()
            return
        if not self.card:
            go_back = partial(self._commands.run, self._go_back)
            self.card = DayCard(
                self._scene, self._stage, self._form.actionCalendar.trigger, go_back
            )
        remark = "" if replay else self._remark(game, day)
        has_way_back = bool(game.day and self._put_aside) and not self._state.is_in(Phase.SINKING)
        page = Page(day, self._session.today(), self._results.calendar, remark, has_way_back)
        hits = tuple(shot.hit for shot in battle.shots)
        self.card.show(page, Shots(hits, self._par(day), battle.winner))

    def _remark(self, game: Game, day: date) -> str:
        if not counted_day(game):
            #: Beside the title of the day's card: this try does not count. Keep it short.
            return tr("Practice")
        if game.helped:
            return mark_names()["helped"]
        return mark_names()["late"] if self._results.calendar.is_late(day) else ""
