"""The Skill and Options menus."""

from PySide6.QtWidgets import QWidget

from qtretro.destroyer.control.state import State
from qtretro.destroyer.options import Pace
from qtretro.destroyer.rules import Against, Hits, Mode, Side
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.skill import Skill
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.options_menu import OptionsMenu
from qtretro.shell.game.sound import Sound


class Menus:
    def __init__(
        self, parent: QWidget, session: DestroyerSession, state: State, sound: Sound
    ) -> None:
        self._parent, self._session, self._state, self._sound = parent, session, state, sound

    def wire(self, commands: Commands, options: OptionsMenu, form: Ui_Destroyer) -> None:
        def is_free() -> bool:
            return not self._session.rules_are_fixed

        def has_computer() -> bool:
            return self._session.option("against") is not Against.SAME_SCREEN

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
        commands.add(
            form.actionTwoPlayers,
            self._switch_players,
            enabled=is_free,
            checked=lambda: not has_computer(),
        )
        options.switch("admiral_remembers", form.actionRemembers, is_free)
        options.chosen.connect(self._state.changed)

    def _switch_players(self) -> None:
        was_on = self._session.option("against") is Against.SAME_SCREEN
        self._session.choose(against=Against.COMPUTER if was_on else Against.SAME_SCREEN)
        self._state.changed.emit()
