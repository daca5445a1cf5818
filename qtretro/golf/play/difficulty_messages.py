"""What is said of how hard the deals are."""

from qtretro.core.messages import tr
from qtretro.golf.model.difficulty import Difficulty
from qtretro.golf.model.rules import Rules


def chosen(difficulty: Difficulty) -> str:
    return {
        #: This choice takes effect with the next deal.
        Difficulty.ANY: tr("Any deal, from the next one"),
        Difficulty.WINNABLE: tr("Winnable deals, from the next one"),
        Difficulty.EASY: tr("Easy deals, from the next one"),
        Difficulty.HARD: tr("Hard deals, from the next one"),
    }[difficulty]


def dealt(difficulty: Difficulty) -> str:
    return {
        Difficulty.ANY: "",
        Difficulty.WINNABLE: tr("This deal can be won"),
        Difficulty.EASY: tr("An easy deal: the Pro wins it"),
        Difficulty.HARD: tr("A hard deal, but it can be won"),
    }[difficulty]


def course(difficulty: Difficulty, rules: Rules) -> str:
    return {
        #: On the scorecard. Keep this and its like to about 45 letters.
        Difficulty.ANY: tr("Nine holes, {rules} rules", rules=rules.noun),
        Difficulty.WINNABLE: tr("Nine winnable holes, {rules} rules", rules=rules.noun),
        Difficulty.EASY: tr("Nine easy holes, {rules} rules", rules=rules.noun),
        Difficulty.HARD: tr("Nine hard holes, {rules} rules", rules=rules.noun),
    }[difficulty]
