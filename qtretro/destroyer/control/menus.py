"""The Skill and Options menus: each group of items is one field of the stored options."""

from dataclasses import fields, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup

from qtretro.destroyer.ai import Skill
from qtretro.destroyer.control.presenter import Presenter
from qtretro.destroyer.options import OPTIONS, Options, Pace
from qtretro.destroyer.rules import Hits, Mode, Rules, Side

_RULES = frozenset(field.name for field in fields(Rules))
_FREE_IN_BATTLE = ("sound", "pace")


class OptionMenus(QObject):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._presenter, form = presenter, presenter.form
        self._groups: dict[str, dict[Any, QAction]] = {
            "skill": {skill: getattr(form, f"action{skill.value.title()}") for skill in Skill},
            "first_shot": {Side.ENEMY: form.actionMyShot, Side.PLAYER: form.actionYourShot},
            "hits": {Hits.ORDERED: form.actionOrdered, Hits.RANDOM: form.actionRandom},
            "mode": {Mode.STANDARD: form.actionStandard, Mode.SALVO: form.actionSalvo},
            "sound": {True: form.actionSoundOn, False: form.actionSoundOff},
            "pace": dict(zip(Pace, form.menuPace.actions(), strict=True)),
        }
        self._switches = {
            "two_players": form.actionTwoPlayers,
            "admiral_remembers": form.actionRemembers,
        }
        for name, items in self._groups.items():
            group = QActionGroup(self)
            for value, action in items.items():
                group.addAction(action).triggered.connect(partial(self._choose, name, value))
        for name, action in self._switches.items():
            action.triggered.connect(partial(self._switch, name))

    def refresh(self) -> None:
        """Tick the stored options. A game's rules are ticked instead, and greyed, once fixed."""
        presenter, options = self._presenter, self._presenter.options
        fixed = presenter.game.enemy is not None and not presenter.game.is_over
        rules = presenter.rules if fixed else options.rules
        for name, items in self._groups.items():
            unused = rules.two_players and name in ("skill", "pace")
            for action in items.values():
                action.setEnabled(not unused and (name in _FREE_IN_BATTLE or not fixed))
            items[getattr(rules if name in _RULES else options, name)].setChecked(True)
        for name, action in self._switches.items():
            action.setEnabled(not fixed)
            action.setChecked(getattr(rules if name in _RULES else options, name))

    def _switch(self, name: str, _checked: bool = True) -> None:
        self._choose(name, self._switches[name].isChecked())

    def _choose(self, name: str, value: Any, _checked: bool = True) -> None:
        def change(old: Options) -> Options:
            if name in _RULES:
                return replace(old, rules=replace(old.rules, **{name: value}))
            return replace(old, **{name: value})

        window = self._presenter.window
        if not window.store.update(OPTIONS, change).sound:
            window.speaker.stop()
        self._presenter.changed.emit()
