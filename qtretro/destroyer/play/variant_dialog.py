"""The Variant dialog: which ships, how close, what a hit tells, and how the turns go."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from qtretro.core.messages import tr
from qtretro.destroyer.model.board.variant import FLEETS, Variant
from qtretro.destroyer.model.opponent import opponent_of
from qtretro.destroyer.model.rules import Hits, Mode, Preset, Rules
from qtretro.forms.destroyer_variant import Ui_Variant
from qtretro.shell.announcer import in_sentences
from qtretro.shell.dialogs import Dialog

_TEXT_WIDTH = 400


def _meanings(form: Ui_Variant) -> dict[QRadioButton, str]:
    return {
        form.original: tr("The game of 1992: five ships, one shot a turn, and every hit named."),
        form.paper: tr(
            "The game on squared paper: ten ships kept apart, and another shot after each hit."
        ),
        form.quick: tr("A small fleet of four ships, and a hit is only a hit."),
        form.five: tr("Five ships, of 5, 4, 3, 3 and 2 cells."),
        form.ten: tr("Ten ships: one of 4 cells, two of 3, three of 2, and four boats of 1."),
        form.four: tr("Four ships, of 4, 3, 2 and 1 cells."),
        form.allowed: tr("Ships may lie side by side, or end to end."),
        form.forbidden: tr(
            "Ships may not touch, even at a corner. The water round a wreck is marked for you."
        ),
        form.ordered: tr("A hit names the ship, and the fleet panel marks the part it struck."),
        form.random: tr("A hit names the ship, but does not tell which part it struck."),
        form.hidden: tr("A hit is only a hit. A sinking names the ship and shows where it lay."),
        form.standard: tr("One shot a turn, hit or miss."),
        form.salvo: tr("One shot for each ship that you have afloat, each answered at once."),
        form.blind: tr(
            "One shot for each ship that you have afloat. Call them all, then hear the answers."
        ),
        form.again: tr("One shot a turn, and another after each hit."),
    }


def _scoring(rules: Rules) -> str:
    if not opponent_of(rules).has_skill:
        return tr("A game between two players is not scored.")
    if not rules.is_1992:
        return tr("No score or Top 10: wins under these rules are ranked by fewest shots.")
    if rules.hits is Hits.RANDOM:
        return tr("A win counts for the Top 10, with half as much again for Random hits.")
    return tr("These are choices of 1992, so a win is scored and counts for the Top 10.")


class VariantDialog(Dialog):
    def __init__(self, parent: QWidget, rules: Rules) -> None:
        self.form = form = Ui_Variant()
        super().__init__(parent, form)
        self.help_page = "destroyer-variants"
        self.rules = rules
        self._presets = dict(zip(Preset, (form.original, form.paper, form.quick), strict=True))
        self._fleets = dict(zip(FLEETS, (form.five, form.ten, form.four), strict=True))
        modes = form.standard, form.salvo, form.blind, form.again
        self._modes = dict(zip(Mode, modes, strict=True))
        self._meanings = _meanings(form)
        self._preset_group = QButtonGroup(self)
        for button in self._presets.values():
            self._preset_group.addButton(button)
        for button, meaning in self._meanings.items():
            button.setAccessibleDescription(meaning)
            button.clicked.connect(partial(self._choose, button))
        for label in form.meaning, form.scoring:
            label.setFixedWidth(_TEXT_WIDTH)
        first = self._presets[rules.preset] if rules.preset else self._fleets[rules.variant.ships]
        self._show(first)
        first.setFocus()

    def focusNextPrevChild(self, next: bool) -> bool:
        moved = super().focusNextPrevChild(next)
        if isinstance(button := self.focusWidget(), QRadioButton):
            self.form.meaning.setText(self._meanings[button])
        return moved

    def _choose(self, button: QRadioButton) -> None:
        preset = next((each for each, its in self._presets.items() if its is button), None)
        self.rules = self.rules.under(preset) if preset else self._ticked()
        self._show(button)

    def _ticked(self) -> Rules:
        form = self.form
        [ships] = (name for name, button in self._fleets.items() if button.isChecked())
        [mode] = (mode for mode, button in self._modes.items() if button.isChecked())
        variant = Variant(ships, form.allowed.isChecked(), not form.hidden.isChecked())
        hits = Hits.RANDOM if form.random.isChecked() else Hits.ORDERED
        return replace(self.rules, variant=variant, hits=hits, mode=mode)

    def _show(self, in_hand: QRadioButton) -> None:
        form, rules, variant = self.form, self.rules, self.rules.variant
        named = form.random if rules.hits is Hits.RANDOM else form.ordered
        self._fleets[variant.ships].setChecked(True)
        (form.allowed if variant.touching else form.forbidden).setChecked(True)
        (named if variant.named_hits else form.hidden).setChecked(True)
        self._modes[rules.mode].setChecked(True)
        # An exclusive group would not let go of its last choice.
        self._preset_group.setExclusive(False)
        for preset, button in self._presets.items():
            button.setChecked(preset is rules.preset)
        self._preset_group.setExclusive(True)
        form.meaning.setText(self._meanings[in_hand])
        form.scoring.setText(scoring := _scoring(rules))
        form.ok.setAccessibleDescription(scoring)
        self.setAccessibleDescription(in_sentences(self._meanings[in_hand], scoring))
