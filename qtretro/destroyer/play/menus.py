"""The Skill and Options menus."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QAction, QActionGroup

from qtretro.core.task import T
from qtretro.destroyer.model.opponent import opponent_of
from qtretro.destroyer.model.options import Pace
from qtretro.destroyer.model.rules import Against, Hits, Mode, Rules, Side
from qtretro.destroyer.model.skill import Skill
from qtretro.destroyer.play.part import PlayFeature
from qtretro.shell.game.commands import Commands


class Menus(PlayFeature):
    def add_commands(self, commands: Commands) -> None:
        form, options, is_free = self._form, self._window.options, self._is_free
        skills = {
            Skill.BEGINNER: form.actionBeginner,
            Skill.INTERMEDIATE: form.actionIntermediate,
            Skill.EXPERT: form.actionExpert,
            Skill.ADMIRAL: form.actionAdmiral,
        }
        self._add_choices(skills, self._choose_skill, self._is_skill)
        commands.add(
            form.actionTwoPlayers, self._switch_players, enabled=is_free, checked=self._has_two
        )
        hits = {Hits.ORDERED: form.actionOrdered, Hits.RANDOM: form.actionRandom}
        self._add_choices(hits | {None: form.actionHidden}, self._choose_hits, self._are_hits)
        openers = {Side.ENEMY: form.actionMyShot, Side.PLAYER: form.actionYourShot}
        modes = {
            Mode.STANDARD: form.actionStandard,
            Mode.SALVO: form.actionSalvo,
            Mode.BLIND_SALVO: form.actionBlindSalvo,
            Mode.FIRE_AGAIN: form.actionFireAgain,
        }
        paces = {
            Pace.SLOW: form.actionSlow,
            Pace.QUICK: form.actionQuick,
            Pace.AT_ONCE: form.actionAtOnce,
        }
        options.choice("first_shot", openers, is_free)
        options.choice("mode", modes, is_free)
        options.choice("sound", {True: form.actionSoundOn, False: form.actionSoundOff})
        options.choice("pace", paces, lambda: not self._has_two())
        options.switch("admiral_remembers", form.actionRemembers, is_free)
        options.switch("open_sea", form.actionOpenSea, self._has_two)
        commands.add(form.actionVariant, self._ask_for_variant, enabled=is_free)

    def _is_free(self) -> bool:
        return not self._session.rules_are_fixed

    def _has_two(self) -> bool:
        return opponent_of(self._session.next_rules).shares_screen

    def _switch_players(self) -> None:
        self._session.choose(against=Against.COMPUTER if self._has_two() else Against.SAME_SCREEN)

    def _add_choices(
        self, actions: dict[T, QAction], choose: Callable[[T], None], is_chosen: Callable[[T], bool]
    ) -> None:
        group = QActionGroup(self._window)
        for value, action in actions.items():
            run, checked = partial(choose, value), partial(is_chosen, value)
            self._commands.add(group.addAction(action), run, enabled=self._is_free, checked=checked)

    def _choose_skill(self, skill: Skill) -> None:
        self._session.choose(skill=skill, against=Against.COMPUTER)

    def _is_skill(self, skill: Skill) -> bool:
        rules = self._session.next_rules
        return rules.skill is skill and opponent_of(rules).has_skill

    def _choose_hits(self, hits: Hits | None) -> None:
        """None stands for Hidden, which is a part of the variant."""
        variant = replace(self._session.next_rules.variant, named_hits=hits is not None)
        self._session.choose(variant=variant, hits=hits or Hits.ORDERED)

    def _are_hits(self, hits: Hits | None) -> bool:
        rules = self._session.next_rules
        return hits is (rules.hits if rules.variant.named_hits else None)

    def _ask_for_variant(self) -> None:
        from qtretro.destroyer.play.variant_dialog import VariantDialog

        dialog = VariantDialog(self._window, self._session.next_rules)
        dialog.accepted.connect(lambda: self._commands.attempt(partial(self._adopt, dialog.rules)))
        dialog.pop_up()

    def _adopt(self, rules: Rules) -> None:
        # Another copy of the program may have started the battle while the dialog was open.
        if self._is_free():
            self._session.choose(variant=rules.variant, hits=rules.hits, mode=rules.mode)
