"""The scoring dialog, with which every battle ends."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QWidget

from qtretro.core.words import counted
from qtretro.destroyer.rules import Battle, Side
from qtretro.destroyer.scoring import Score
from qtretro.destroyer.stats import Tally
from qtretro.destroyer.view.messages import player_name
from qtretro.forms.destroyer_score import Ui_Score
from qtretro.shell.dialogs import Dialog
from qtretro.shell.sizing import kept_inside
from qtretro.shell.style import colours
from qtretro.shell.style.assets import Face, font, picture


class ScoreDialog(Dialog):
    def __init__(self, parent: QWidget, battle: Battle, tally: Tally | None) -> None:
        """`tally` is the record at this skill with this battle in it; a seeded game has none."""
        self.form = form = Ui_Score()
        super().__init__(parent, form)
        score, skill = Score.of(battle), battle.rules.skill.value.capitalize()
        outcome = "victory" if score.won or battle.rules.two_players else "defeat"
        self.setWindowTitle(outcome.capitalize())
        form.banner.setPixmap(picture(f"destroyer/{outcome}"))
        form.verdict.setText(_verdict(battle))
        form.unshot.setText(str(score.unshot))
        form.skillName.setText(f"{skill} skill")
        form.skill.setText(f"× {score.factor}")
        form.hitsName.setText(f"{battle.rules.hits.value.capitalize()} hits")
        form.hits.setText("× 1.5" if score.random_hits else "× 1")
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
        if battle.rules.two_players:
            # The sum is by the computer's skill, so two players have none.
            for name in "unshot", "skill", "hits", "defeat":
                getattr(form, name).hide()
                getattr(form, f"{name}Name").hide()
            form.plaque.hide()
            form.record.setText("A game for two is not ranked.")
        form.ok.setFocus()

    def pop_up_at(self, centre: QPoint) -> None:
        self.pop_up()
        rect = QRect(self.geometry())
        rect.moveCenter(centre)
        self.move(kept_inside(rect, self.screen().availableGeometry()).topLeft())


def _verdict(battle: Battle) -> str:
    winner = battle.winner or battle.turn
    shots, afloat = len(battle.chart(winner).answers), len(battle.afloat(winner))
    ships = counted(afloat, "ship")
    if battle.rules.two_players:
        return f"{player_name(winner)} won in {shots} shots,\nand has {ships} afloat."
    if winner is Side.PLAYER:
        return f"You sank my fleet in {shots} shots,\nand have {ships} afloat."
    return f"I sank your fleet in {shots} shots,\nand have {ships} afloat."


def _record(score: Score, skill: str, tally: Tally | None) -> str:
    if tally is None:
        return "A seeded game is not ranked."
    text = f"At {skill} you have won {tally.won} of {tally.played}."
    if score.won and score.total == tally.best_score:
        return f"{text}\nThis is your best score!"
    return f"{text}\nYour best score is {tally.best_score}." if tally.won else text
