"""The Skill and Options menus: each group of items is one field of the stored options."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup

from qtretro.destroyer.ai import Skill
from qtretro.destroyer.options import OPTIONS
from qtretro.destroyer.rules import Hits, Mode, Rules, Side
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.store import Store


class OptionMenus(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, form: Ui_Destroyer, store: Store) -> None:
        super().__init__(parent)
        self._store = store
        self._sound = {True: form.actionSoundOn, False: form.actionSoundOff}
        self._rules: dict[str, dict[Any, QAction]] = {
            "skill": {
                Skill.BEGINNER: form.actionBeginner,
                Skill.INTERMEDIATE: form.actionIntermediate,
                Skill.EXPERT: form.actionExpert,
            },
            "first_shot": {Side.ENEMY: form.actionMyShot, Side.PLAYER: form.actionYourShot},
            "hits": {Hits.ORDERED: form.actionOrdered, Hits.RANDOM: form.actionRandom},
            "mode": {Mode.STANDARD: form.actionStandard, Mode.SALVO: form.actionSalvo},
        }
        self._group(self._sound, self._choose_sound)
        for rule, items in self._rules.items():
            self._group(items, partial(self._choose_rule, rule))

    def refresh(self, fixed: Rules | None) -> None:
        """Tick the stored options. A battle's `fixed` rules are ticked instead, and greyed."""
        options = self._store.load(OPTIONS)
        self._sound[options.sound].setChecked(True)
        for rule, items in self._rules.items():
            for action in items.values():
                action.setEnabled(fixed is None)
            items[getattr(fixed or options.rules, rule)].setChecked(True)

    def _group(self, items: dict[Any, QAction], choose: Callable[[Any], None]) -> None:
        group = QActionGroup(self)
        values = {group.addAction(action): value for value, action in items.items()}
        group.triggered.connect(lambda action: choose(values[action]))

    def _choose_sound(self, on: bool) -> None:
        self._store.update(OPTIONS, lambda old: replace(old, sound=on))
        self.changed.emit()

    def _choose_rule(self, rule: str, value: Any) -> None:
        self._store.update(
            OPTIONS, lambda old: replace(old, rules=replace(old.rules, **{rule: value}))
        )
        self.changed.emit()
