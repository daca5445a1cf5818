"""The scoring dialog, with which every battle ends."""

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.destroyer.battle import Battle
from qtretro.destroyer.rules import Side
from qtretro.destroyer.scoring import Score
from qtretro.destroyer.stats import Tally
from qtretro.destroyer.view.messages import Names
from qtretro.forms.destroyer_score import Ui_Score
from qtretro.shell.announcer import in_sentences
from qtretro.shell.dialogs import Dialog
from qtretro.shell.style import colours
from qtretro.shell.style.assets import Face, font, picture


class ScoreDialog(Dialog):
    def __init__(self, parent: QWidget, battle: Battle, names: Names, tally: Tally | None) -> None:
        """`tally` is the record at this skill with this battle in it; a seeded game has none."""
        self.form = form = Ui_Score()
        super().__init__(parent, form)
        score, skill = Score.of(battle), battle.rules.skill.label
        outcome = "victory" if score.won or names else "defeat"
        self.setWindowTitle(tr("Victory") if outcome == "victory" else tr("Defeat"))
        form.banner.setPixmap(picture(f"destroyer/{outcome}"))
        form.verdict.setText(_verdict(battle, names))
        form.unshot.setText(str(score.unshot))
        form.skillName.setText(tr("{skill} skill", skill=skill))
        form.skill.setText(f"× {score.factor}")
        form.hitsName.setText(tr("Random hits") if score.random_hits else tr("Ordered hits"))
        form.hits.setText(tr("× 1.5") if score.random_hits else "× 1")
        form.defeatName.setVisible(not score.won)
        form.defeat.setVisible(not score.won)
        form.total.setText(str(score.total))
        form.total.setFont(font(Face.SYSTEM, 2))
        form.record.setText(_record(score, skill, tally))
        form.record.setFont(font(Face.SMALL))
        plaque = QPalette()
        plaque.setColor(QPalette.ColorRole.Window, colours.NAVY if score.won else colours.MAROON)
        plaque.setColor(QPalette.ColorRole.WindowText, colours.YELLOW)
        form.plaque.setPalette(plaque)
        if names:
            # The sum is by the computer's skill, so two players have none.
            for name in "unshot", "skill", "hits", "defeat":
                getattr(form, name).hide()
                getattr(form, f"{name}Name").hide()
            form.plaque.hide()
            form.record.setText(tr("A game for two is not ranked."))
        # Orca reads a dialog's labels only if they have several words, so it skips the figures.
        form.ok.setAccessibleDescription(self._sum())
        form.ok.setFocus()

    def _sum(self) -> str:
        lines = []
        for name in "unshot", "skill", "hits", "defeat", "total":
            heading, figure = getattr(self.form, f"{name}Name"), getattr(self.form, name)
            if figure.isVisibleTo(self):
                lines.append(tr("{heading}: {value}", heading=heading.text(), value=figure.text()))
        return in_sentences(*lines)


def _verdict(battle: Battle, names: Names) -> str:
    winner = battle.winner or battle.turn
    shots = len(battle.chart(winner).answers)
    #: As in "You sank my fleet in 40 shots, and have 2 ships afloat."
    ships = tr("{n} ship|{n} ships", "", len(battle.afloat(winner)))
    if names:
        return tr(
            "{player} won in {n} shot,\nand has {ships} afloat.|"
            "{player} won in {n} shots,\nand has {ships} afloat.",
            "",
            shots,
            player=names[winner],
            ships=ships,
        )
    if winner is Side.PLAYER:
        return tr(
            "You sank my fleet in {n} shot,\nand have {ships} afloat.|"
            "You sank my fleet in {n} shots,\nand have {ships} afloat.",
            "",
            shots,
            ships=ships,
        )
    return tr(
        "I sank your fleet in {n} shot,\nand have {ships} afloat.|"
        "I sank your fleet in {n} shots,\nand have {ships} afloat.",
        "",
        shots,
        ships=ships,
    )


def _record(score: Score, skill: str, tally: Tally | None) -> str:
    if tally is None:
        return tr("A seeded game is not ranked.")
    lines = [
        tr(
            "At {skill} you have won {won} of {played}.",
            skill=skill,
            won=tally.won,
            played=tally.played,
        )
    ]
    if score.won and score.total == tally.best_score:
        lines.append(tr("This is your best score!"))
    elif tally.won:
        lines.append(tr("Your best score is {score}.", score=tally.best_score))
    return "\n".join(lines)
