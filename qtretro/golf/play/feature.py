"""The plain game: its title and greeting, its par and perfect score, and its two dialogs."""

from functools import cached_property
from typing import TYPE_CHECKING

from qtretro.golf.play.messages import greeting
from qtretro.golf.play.new_game import NewGame
from qtretro.golf.play.part import Context, GolfFeature, Urgency, Work
from qtretro.golf.play.remark import Remark
from qtretro.golf.play.state import Phase
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.feature import Job
from qtretro.shell.game.keys import bind

if TYPE_CHECKING:
    from qtretro.golf.play.dialogs import Dialogs


class Play(GolfFeature):
    def __init__(self, context: Context, new_game: NewGame) -> None:
        super().__init__(context)
        self._new_game = new_game

    def add_commands(self, commands: Commands) -> None:
        form, scene, state = self._form, self._scene, self._state
        commands.add(form.actionSelectDeal, lambda: self._dialogs.select_deal(self._new_game))
        commands.add(form.actionBack, lambda: self._dialogs.pick_back())
        bind(form.actionQuit, "Ctrl+Q")
        form.actionQuit.triggered.connect(self._window.close)
        commands.make_way = self._make_way
        commands.refused.connect(lambda refusal: state.say(refusal.text))
        commands.overtaken.connect(self._step(self._follow_other_copy))
        scene.pile_pressed.connect(state.press_pile)
        scene.interlude.ended.connect(self._step(state.stop_watching))
        state.watching_ended.connect(self._deal_after_title)

    def greet(self, *, with_title: bool) -> None:
        if with_title:
            self._state.begin_title()
        self._state.show_game(greeting(self._session))

    def screen(self) -> Remark | None:
        return None if self._state.is_reviewing else self._state.remark

    def next_job(self) -> Job | None:
        session = self._session
        return None if session.is_rated else Job(Urgency.THIS_DEAL, session.rate())

    def close(self) -> None:
        self._scene.interlude.cancel()

    @cached_property
    def _dialogs(self) -> "Dialogs":
        from qtretro.golf.play.dialogs import Dialogs

        return Dialogs(self._context)

    def _make_way(self) -> bool:
        # The menus can be reached during the song. A win gets its name before all else.
        is_to_be_named = self._state.phase is Phase.VICTORY and self._session.unnamed
        self._state.stop_watching()
        self._background.finish(Work.DEALING)
        return not is_to_be_named

    def _follow_other_copy(self) -> None:
        self._state.show_game()
        self._state.stop_watching()

    def _deal_after_title(self, ended: Phase) -> None:
        if ended is Phase.TITLE:
            self._state.deal_out(greeting(self._session))
