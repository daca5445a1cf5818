"""Destroyer's Top 10s: by score for the 1992 game, and by shots for each variant."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from qtretro.core.messages import tr
from qtretro.core.scores import shown_name
from qtretro.destroyer.model.board.variant import FLEETS, ORIGINAL, Variant
from qtretro.destroyer.model.leagues import SKILL_LEAGUES, VariantWin, Victory, variant_key
from qtretro.destroyer.model.results import DESTROYER
from qtretro.destroyer.model.rules import Hits, Mode, Preset, Rules, Side
from qtretro.destroyer.play.rule_names import short_name
from qtretro.destroyer.session import DestroyerSession
from qtretro.shell.fitting import TABLE_ROOM
from qtretro.shell.records.tables import right
from qtretro.shell.records.top10 import Top10Dialog, helped_mark
from qtretro.storage.high_scores import HighScores


def rules_name(rules: Rules) -> str:
    """What Statistics and History both call a choice of rules."""
    if (rules.variant, rules.mode, rules.hits) == (Variant("four"), Mode.STANDARD, Hits.ORDERED):
        #: To tell it from the preset Four Ships, whose hits are hidden.
        return tr("Four ships, hits not hidden")
    return short_name(rules)


def variant_name(variant: Variant) -> str:
    """A board's name, which is its preset's if it has one."""
    if variant == ORIGINAL:
        # On the 1992 board, only other turns keep a battle from the 1992 records.
        #: The names of two rules.
        return tr("Blind salvo or Fire again")
    presets = (Rules().under(preset) for preset in Preset)
    return rules_name(next((it for it in presets if it.variant == variant), Rules(variant=variant)))


class _WinsDialog(Top10Dialog):
    """What the two kinds of list share. `figure` is the heading of what they are ranked by."""

    def __init__(
        self,
        parent: QWidget,
        session: DestroyerSession,
        labels: Sequence[str],
        figure: str,
        first: int,
    ) -> None:
        self._store, options = session.store, tr("Options", "heading")
        headings = tr("Name"), right(figure), tr("Skill"), options, right(tr("Date")), ""
        super().__init__(parent, labels, headings, first, session.game.id)
        self.help_page = "destroyer-records"

    def _cells(self, win: Victory | VariantWin) -> Sequence[object]:
        rules = win.rules
        chosen = (
            (tr("Salvo"), rules.mode is Mode.SALVO),
            (tr("Blind salvo"), rules.mode is Mode.BLIND_SALVO),
            (tr("Fire again"), rules.mode is Mode.FIRE_AGAIN),
            (tr("Random", "hits"), rules.hits is Hits.RANDOM),
            #: In the Top 10: the computer fired first. As in Options, First Shot.
            (tr("My Shot"), rules.first_shot is Side.ENEMY and isinstance(win, Victory)),
        )
        options = ", ".join(name for name, on in chosen if on) or tr("Standard", "game")
        name, figure = shown_name(win.name), win.score if isinstance(win, Victory) else win.shots
        return name, figure, rules.skill.label, options, win.date, helped_mark(win.helped)


class ScoresDialog(_WinsDialog):
    """It opens on all skills, unless the game in hand is only in the list of its own."""

    def __init__(self, parent: QWidget, session: DestroyerSession) -> None:
        labels = tr("&All"), tr("&Beginner"), tr("&Intermediate"), tr("E&xpert"), tr("A&dmiral")
        skills = SKILL_LEAGUES, *((skill,) for skill in SKILL_LEAGUES)
        self._lists: list[HighScores[Victory]] = [
            HighScores(session.store, DESTROYER, each) for each in skills
        ]
        ids = ([win.id for win in each.top10()] for each in self._lists)
        first = next((at for at, listed in enumerate(ids) if session.game.id in listed), 0)
        super().__init__(parent, session, labels, tr("Score"), first)
        self.other = self.add_button(tr("&Other Rules"))

    def _high_scores(self, number: int) -> HighScores[Victory]:
        return self._lists[number]


class VariantsDialog(_WinsDialog):
    """The ships and two check boxes choose among the twelve lists."""

    def __init__(self, parent: QWidget, session: DestroyerSession) -> None:
        variant = session.rules.variant
        self.apart, self.hidden = QCheckBox(tr("&No touching")), QCheckBox(tr("&Hidden hits"))
        self.apart.setChecked(not variant.touching)
        self.hidden.setChecked(not variant.named_hits)
        labels = tr("&Five ships"), tr("&Ten ships"), tr("Fo&ur ships")
        super().__init__(parent, session, labels, tr("Shots"), list(FLEETS).index(variant.ships))
        self.setWindowTitle(tr("Top 10 by Shots"))
        boxes = self.apart, self.hidden
        needed = sum(box.sizeHint().width() + self.form.choices.spacing() for box in boxes)
        row = self.form.choices
        if self.form.heading.sizeHint().width() + needed > TABLE_ROOM:
            self.form.column.insertLayout(1, row := QHBoxLayout())
            row.addStretch()
        for box in boxes:
            row.addWidget(box)
            self.bind_hot_letter(box)
            box.toggled.connect(self.show_chosen)
        self.other = self.add_button(tr("1992 &Rules"))

    def _high_scores(self, number: int) -> HighScores[VariantWin]:
        return HighScores(self._store, DESTROYER, (variant_key(self._variant(number)),))

    def _list_name(self, number: int) -> str:
        return variant_name(self._variant(number))

    def _variant(self, number: int) -> Variant:
        ships = list(FLEETS)[number]
        return Variant(ships, not self.apart.isChecked(), not self.hidden.isChecked())


def show_top10(
    parent: QWidget, session: DestroyerSession, then: Callable[[], object] = lambda: None
) -> None:
    """The list of the rules in force. `then` is called once the player has done with the lists."""

    def show(by_score: bool) -> None:
        dialog = ScoresDialog(parent, session) if by_score else VariantsDialog(parent, session)
        other = dialog.DialogCode.Accepted + 1
        dialog.other.clicked.connect(lambda: dialog.done(other))
        dialog.finished.connect(lambda code: show(not by_score) if code == other else then())
        dialog.pop_up()

    show(session.rules.is_1992)
