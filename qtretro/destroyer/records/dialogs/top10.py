"""Destroyer's Top 10s: by score for the 1992 game, and by shots for each variant."""

from collections.abc import Callable, Sequence
from functools import partial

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
from qtretro.shell.records.tables import Rows, right
from qtretro.shell.records.top10 import Listing, Top10Dialog, helped_mark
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


def _row(win: Victory | VariantWin) -> Sequence[object]:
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
    figure = win.score if isinstance(win, Victory) else win.shots
    return (
        shown_name(win.name),
        figure,
        rules.skill.label,
        options,
        win.date,
        helped_mark(win.helped),
    )


def _headings(figure: str) -> Sequence[str]:
    return tr("Name"), right(figure), tr("Skill"), tr("Options", "heading"), right(tr("Date")), ""


def _place(wins: Sequence[Victory | VariantWin], session: DestroyerSession) -> int:
    """The row of the game in hand, or -1."""
    return next((row for row, win in enumerate(wins) if win.id == session.game.id), -1)


class ScoresDialog(Top10Dialog):
    """It opens on all skills, unless the game in hand is only in the list of its own."""

    def __init__(self, parent: QWidget, session: DestroyerSession) -> None:
        labels = tr("&All"), tr("&Beginner"), tr("&Intermediate"), tr("E&xpert"), tr("A&dmiral")
        skills = SKILL_LEAGUES, *((skill,) for skill in SKILL_LEAGUES)

        def scores(lists: tuple[str, ...]) -> HighScores[Victory]:
            return HighScores(session.store, DESTROYER, lists)

        def rows(lists: tuple[str, ...]) -> Rows:
            return list(map(_row, scores(lists).top10()))

        headings = _headings(tr("Score"))
        listings = [
            Listing(label, headings, partial(rows, skill), partial(scores, skill))
            for label, skill in zip(labels, skills, strict=True)
        ]
        places = enumerate(_place(scores(skill).top10(), session) for skill in skills)
        first, row = next(((at, row) for at, row in places if row >= 0), (0, -1))
        super().__init__(parent, listings, first, row)
        self.other = self.add_button(tr("&Other Rules"))


class VariantsDialog(Top10Dialog):
    """The ships and two check boxes choose among the twelve lists."""

    def __init__(self, parent: QWidget, session: DestroyerSession) -> None:
        variant = session.rules.variant
        self.apart, self.hidden = QCheckBox(tr("&No touching")), QCheckBox(tr("&Hidden hits"))
        self.apart.setChecked(not variant.touching)
        self.hidden.setChecked(not variant.named_hits)

        def wins(ships: str) -> HighScores[VariantWin]:
            return HighScores(session.store, DESTROYER, (variant_key(self._variant(ships)),))

        def rows(ships: str) -> Rows:
            return list(map(_row, wins(ships).top10()))

        labels = tr("&Five ships"), tr("&Ten ships"), tr("Fo&ur ships")
        listings = [
            Listing(label, _headings(tr("Shots")), partial(rows, ships), partial(wins, ships))
            for label, ships in zip(labels, FLEETS, strict=True)
        ]
        first = list(FLEETS).index(variant.ships)
        super().__init__(parent, listings, first, _place(wins(variant.ships).top10(), session))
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

    @property
    def list_name(self) -> str:
        return variant_name(self._variant(list(FLEETS)[self.chosen]))

    def _variant(self, ships: str) -> Variant:
        return Variant(ships, not self.apart.isChecked(), not self.hidden.isChecked())


def show_top10(
    parent: QWidget, session: DestroyerSession, then: Callable[[], object] = lambda: None
) -> None:
    """The list of the rules in force. `then` is called once the player has done with the lists."""

    def show(by_score: bool) -> None:
        dialog = ScoresDialog(parent, session) if by_score else VariantsDialog(parent, session)
        dialog.help_page = "destroyer-records"
        other = dialog.DialogCode.Accepted + 1
        dialog.other.clicked.connect(lambda: dialog.done(other))
        dialog.finished.connect(lambda code: show(not by_score) if code == other else then())
        dialog.pop_up()

    show(session.rules.is_1992)
