"""The battle of the day, its calendar, and Copy Result."""

from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from qtretro.core.messages import IllegalMove, tr
from qtretro.core.scores import game_id
from qtretro.core.task import Task
from qtretro.destroyer import daily
from qtretro.destroyer.ai.analysis import admirals_shots
from qtretro.destroyer.control.put_aside import PutAside
from qtretro.destroyer.control.state import Phase, State
from qtretro.destroyer.daily import counted_day, day_result
from qtretro.destroyer.game import Game
from qtretro.destroyer.results import DESTROYER
from qtretro.destroyer.rules import Side
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.view import daily_messages, day_card
from qtretro.destroyer.view.day_card import DayCard, Page, Tally
from qtretro.destroyer.view.scene import DestroyerScene
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.dialogs import ask
from qtretro.shell.game.accessibility import announce
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.daily_results import DailyResults
from qtretro.shell.game.daily_words import mark_names, written
from qtretro.shell.game.sound import Sound
from qtretro.shell.game.stage import Stage
from qtretro.shell.game.task_runner import TaskRunner

_MARKS = "late", "helped", "given_up"


class Daily(QObject):
    def __init__(
        self,
        parent: QWidget,
        session: DestroyerSession,
        state: State,
        sound: Sound,
        stage: Stage,
        scene: DestroyerScene,
    ) -> None:
        super().__init__(parent)
        self._parent, self._session, self._state, self._sound = parent, session, state, sound
        self._stage, self._scene = stage, scene
        self.card: DayCard | None = None
        """Made when it is first wanted."""
        self._pars: dict[date, int] = {}
        self._results = DailyResults(session)
        self._put_aside = PutAside(session)
        self._finding = TaskRunner(self)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._return_if_idle)
        state.changed.connect(self._follow)
        QTimer.singleShot(0, self, self._find_par)

    def wire(self, commands: Commands, form: Ui_Destroyer) -> None:
        self._commands, self._form = commands, form

        def is_offered() -> bool:
            is_elsewhere = self._session.game.remote and not self._session.game.is_over
            is_busy = is_elsewhere or self._state.is_in(Phase.SINKING, Phase.MEETING)
            return self._session.ranked and not is_busy

        commands.add(form.actionBattleOfTheDay, self._switch, enabled=is_offered)
        commands.add(form.actionCalendar, self._show_calendar, enabled=is_offered)
        commands.add(form.actionCopyResult, self._copy_latest, enabled=is_offered)

    def show_result(self) -> None:
        """In place of the score dialog."""
        from qtretro.destroyer.dialogs.day_result import DayResultDialog

        game = self._session.game
        assert game.day
        while (par := self._par(game.day)) is None:
            self._find_par()
            self._finding.finish()
        self._results.give_par(game.day, par)
        calendar, own = self._results.calendar, day_result(game, par)
        stored = calendar.result(game.day) if counted_day(game) else None
        # An import may have brought another machine's result for the day.
        if is_second := bool(stored and stored._replace(late=False) != own):
            stored = None
        streak = calendar.streak(self._session.today())
        copy = partial(self._copy, game.day) if stored else None
        dialog = DayResultDialog(self._parent, game.day, stored or own, streak, copy)
        form = dialog.form
        if is_second:
            #: The day was played on another computer too. It is a line of about 40 letters.
            form.streak.setText(tr("Another result stands for this day"))
        form.calendar.clicked.connect(self._form.actionCalendar.trigger)
        form.debrief.clicked.connect(self._form.actionDebrief.trigger)
        form.back.clicked.connect(partial(self._commands.run, self._go_back))
        form.back.setVisible(bool(self._put_aside))
        dialog.pop_up(self._stage.mapToGlobal(self._stage.place_of(day_card.RECT).center()))
        self._sound.play("defeat" if game.given_up else "victory")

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
            question = daily_messages.done(result, results.calendar.streak_up_to(day))
            practise = partial(self._commands.attempt, partial(self._practise, day))
            ask(self._parent, tr("Battle of the Day"), question, practise)
        else:
            self._show_calendar(day)

    def _first_try(self, day: date) -> Game | None:
        """If it is under way, as it may be beside another machine's result."""
        store = self._session.store
        store.refresh()
        rows = (
            row for row in store.games.named(DESTROYER.name, daily.day_id(day)) if row.under_way
        )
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
        self._show(Side.PLAYER)
        if begun and new.day:
            self._say(tr("Your battle of {date} is as you left it.", date=written(new.day)))
        else:
            self.read_card()

    def _go_back(self) -> bool:
        if went := self._put_aside.take_up():
            # Nobody knows which of two players is at the screen by now.
            self._show(None if self._state.opponent.shares_screen else Side.PLAYER)
            self._say(tr("Back to the battle that you put aside."))
        else:
            self._follow()
        return went

    def _return_if_idle(self) -> None:
        """New Game, or a new start, must not leave a battle out of reach."""
        if self._is_idle:
            self._commands.attempt(self._go_back)

    @property
    def _is_idle(self) -> bool:
        game = self._session.game
        return not (game.history or game.is_under_way or self._state.debrief or self._state.meeting)

    def _show(self, seated: Side | None) -> None:
        state = self._state
        self._sound.stop()
        state.seated, state.setting_up, state.advised, state.debrief = seated, False, False, None
        state.changed.emit()

    def _say(self, text: str) -> None:
        box = self._scene.blue_box
        box.say(replace(box.message, lines=(text,), stale=None, reports=0))
        announce(self._stage, text)

    def _show_calendar(self, day: date | None = None) -> None:
        from qtretro.shell.game.calendar import CalendarDialog, DailyGame

        def play(day: date) -> None:
            is_done = not self._first_try(day) and self._results.calendar.result(day)
            begin = self._practise if is_done else self._take_up
            self._commands.attempt(partial(begin, day))

        session = self._session
        self._find_par()
        game = DailyGame(
            DESTROYER.name, daily_messages.result, play, self._copy, "destroyer-daily", _MARKS
        )
        day = day or self._results.first_to_show(counted_day(session.game))
        CalendarDialog(self._parent, session.store, game, session.today, day).pop_up()

    def _copy_latest(self) -> None:
        self._find_par()
        day = self._day_on_card or self._session.today()
        if not self._results.calendar.result(day):
            raise IllegalMove(tr("The battle of {date} has no result yet.", date=written(day)))
        self._copy(day)
        self._say(tr("Your result of {date} is on the clipboard.", date=written(day)))

    def _copy(self, day: date) -> str:
        return self._results.copy(day, daily_messages.for_a_friend)

    @property
    def _day_on_card(self) -> date | None:
        """In a debrief it need not be that of the battle in hand."""
        return self.card.shown[0].day if self.card and self.card.shown else None

    def _par(self, day: date) -> int | None:
        """One that is stored stands, even if a later release's Admiral would need fewer."""
        result = self._results.calendar.result(day)
        return (result and result.par) or self._pars.get(day)

    def _find_par(self) -> None:
        """That of the card first."""
        day = self._day_on_card
        if not day or self._par(day):
            day = self._results.calendar.day_without_par
        if day and not self._finding.is_running:
            self._finding.start(self._reckon(day), partial(self._give_par, day), after_frame=True)

    def _reckon(self, day: date) -> Task[int]:
        return self._pars.get(day) or (
            yield from admirals_shots(daily.fleet_of(day), day.toordinal())
        )

    def _give_par(self, day: date, par: int) -> None:
        self._pars[day] = par
        self._results.give_par(day, par)
        self._follow()
        self._find_par()

    def _follow(self) -> None:
        game, replay = self._session.game, self._state.debrief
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
        self.card.show(page, Tally(hits, self._par(day), battle.winner))
        if not self._par(day) or self._results.calendar.day_without_par:
            self._find_par()

    def _remark(self, game: Game, day: date) -> str:
        if not counted_day(game):
            #: Beside the title of the day's card: this try does not count. Keep it short.
            return tr("Practice")
        if game.helped:
            return mark_names()["helped"]
        return mark_names()["late"] if self._results.calendar.is_late(day) else ""
