"""The Skill and Options menus."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QWidget

from qtretro.destroyer.control.state import State
from qtretro.destroyer.options import Pace
from qtretro.destroyer.rules import Against, Hits, Mode, Rules, Side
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
        self._commands, is_free = commands, self._is_free
        skills = form.actionBeginner, form.actionIntermediate, form.actionExpert, form.actionAdmiral
        self._wire_skills(dict(zip(Skill, skills, strict=True)))
        commands.add(
            form.actionTwoPlayers, self._switch_players, enabled=is_free, checked=self._has_two
        )
        hits = form.actionOrdered, form.actionRandom, form.actionHidden
        self._wire_hits(dict(zip((Hits.ORDERED, Hits.RANDOM, None), hits, strict=True)))
        openers = {Side.ENEMY: form.actionMyShot, Side.PLAYER: form.actionYourShot}
        modes = form.actionStandard, form.actionSalvo, form.actionBlindSalvo, form.actionFireAgain
        paces = dict(zip(Pace, form.menuPace.actions(), strict=True))
        options.choice("first_shot", openers, is_free)
        options.choice("mode", dict(zip(Mode, modes, strict=True)), is_free)
        options.choice("sound", {True: form.actionSoundOn, False: form.actionSoundOff})
        options.choice("pace", paces, lambda: not self._has_two())
        options.switch("admiral_remembers", form.actionRemembers, is_free)
        options.switch("open_sea", form.actionOpenSea, self._has_two)
        commands.add(form.actionVariant, self._ask_for_variant, enabled=is_free)
        options.chosen.connect(self._state.changed)

    def _is_free(self) -> bool:
        return not self._session.rules_are_fixed

    def _has_two(self) -> bool:
        return self._session.next_rules.against is Against.SAME_SCREEN

    def _choose(self, **changes: object) -> None:
        self._session.choose(**changes)
        self._state.changed.emit()

    def _switch_players(self) -> None:
        self._choose(against=Against.COMPUTER if self._has_two() else Against.SAME_SCREEN)

    def _wire_skills(self, actions: dict[Skill, QAction]) -> None:
        def is_chosen(skill: Skill) -> bool:
            rules = self._session.next_rules
            return rules.skill is skill and rules.against is Against.COMPUTER

        group = QActionGroup(self._parent)
        for skill, action in actions.items():
            self._commands.add(
                group.addAction(action),
                partial(self._choose, skill=skill, against=Against.COMPUTER),
                enabled=self._is_free,
                checked=partial(is_chosen, skill),
            )

    def _wire_hits(self, actions: dict[Hits | None, QAction]) -> None:
        """None stands for Hidden, which is a part of the variant."""

        def is_chosen(hits: Hits | None) -> bool:
            rules = self._session.next_rules
            return hits is (rules.hits if rules.variant.named_hits else None)

        def choose(hits: Hits | None) -> None:
            variant = replace(self._session.next_rules.variant, named_hits=hits is not None)
            self._choose(variant=variant, hits=hits or Hits.ORDERED)

        group = QActionGroup(self._parent)
        for hits, action in actions.items():
            self._commands.add(
                group.addAction(action),
                partial(choose, hits),
                enabled=self._is_free,
                checked=partial(is_chosen, hits),
            )

    def _ask_for_variant(self) -> None:
        from qtretro.destroyer.dialogs.variant import VariantDialog

        dialog = VariantDialog(self._parent, self._session.next_rules)
        dialog.accepted.connect(lambda: self._commands.attempt(partial(self._adopt, dialog.rules)))
        dialog.pop_up()

    def _adopt(self, rules: Rules) -> None:
        # Another copy of the program may have started the battle while the dialog was open.
        if self._is_free():
            self._choose(variant=rules.variant, hits=rules.hits, mode=rules.mode)
