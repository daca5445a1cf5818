"""The Skill and Options menus, New Game, and the commands that open a dialog of records."""

from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.destroyer.control.state import Phase, State
from qtretro.destroyer.dialogs.statistics import StatisticsDialog, ask_to_clear
from qtretro.destroyer.dialogs.top10 import show_top10
from qtretro.destroyer.options import Pace
from qtretro.destroyer.rules import Hits, Mode, Side
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.skill import Skill
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.dialogs import ask
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.options_menu import OptionsMenu
from qtretro.shell.game.sound import Sound


class Menus:
    def __init__(
        self, parent: QWidget, session: DestroyerSession, state: State, sound: Sound
    ) -> None:
        self._parent, self._session, self._state, self._sound = parent, session, state, sound

    def wire(self, commands: Commands, options: OptionsMenu, form: Ui_Destroyer) -> None:
        parent, session, state = self._parent, self._session, self._state
        commands.add(
            form.actionNewGame,
            partial(self._ask_for_new_game, commands),
            enabled=lambda: not state.is_in(Phase.SINKING),
        )
        commands.add(form.actionTop10, partial(show_top10, parent, session))
        commands.add(form.actionStatistics, lambda: StatisticsDialog(parent, session).pop_up())
        commands.add(form.actionClear, partial(ask_to_clear, parent, session.clear_statistics))
        self._wire_options(options, form)
        options.chosen.connect(state.changed)

    def new_game(self) -> None:
        self._sound.stop()
        self._session.begin_again()
        self._state.seated, self._state.setting_up = Side.PLAYER, False
        self._state.changed.emit()

    def _wire_options(self, options: OptionsMenu, form: Ui_Destroyer) -> None:
        def is_free() -> bool:
            return not self._session.rules_are_fixed

        def has_computer() -> bool:
            return not self._session.option("two_players")

        skills = form.actionBeginner, form.actionIntermediate, form.actionExpert, form.actionAdmiral
        openers = {Side.ENEMY: form.actionMyShot, Side.PLAYER: form.actionYourShot}
        hits = {Hits.ORDERED: form.actionOrdered, Hits.RANDOM: form.actionRandom}
        modes = {Mode.STANDARD: form.actionStandard, Mode.SALVO: form.actionSalvo}
        options.choice(
            "skill", dict(zip(Skill, skills, strict=True)), lambda: is_free() and has_computer()
        )
        options.choice("first_shot", openers, is_free)
        options.choice("hits", hits, is_free)
        options.choice("mode", modes, is_free)
        options.choice("sound", {True: form.actionSoundOn, False: form.actionSoundOff})
        options.choice("pace", dict(zip(Pace, form.menuPace.actions(), strict=True)), has_computer)
        options.switch("two_players", form.actionTwoPlayers, is_free)
        options.switch("admiral_remembers", form.actionRemembers, is_free)

    def _ask_for_new_game(self, commands: Commands) -> None:
        session = self._session
        if not session.rules_are_fixed:
            self.new_game()
            return
        if session.ranked and not session.rules.two_players:
            question = tr("Give up this battle? It will count as a defeat.")
        else:
            question = tr("Give up this battle?")
        ask(self._parent, tr("New Game"), question, lambda: commands.attempt(self.new_game))
