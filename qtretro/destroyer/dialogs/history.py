"""Destroyer's History."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import InputError, tr
from qtretro.core.record import parse
from qtretro.core.scores import shown_name
from qtretro.destroyer import history
from qtretro.destroyer.game import GAME, Game
from qtretro.destroyer.results import DESTROYER
from qtretro.destroyer.rules import Against, Preset, Rules
from qtretro.destroyer.scoring import has_points, shots_behind
from qtretro.destroyer.skill import Skill
from qtretro.destroyer.view.network_messages import check_mark
from qtretro.destroyer.view.rule_names import preset_name, short_name
from qtretro.shell.game.figures import short_date
from qtretro.shell.game.history import HistoryDialog, Use
from qtretro.shell.game.history_list import Column
from qtretro.shell.game.top10 import helped_mark
from qtretro.storage.games import Row
from qtretro.storage.store import Store

_Run = Callable[[Game], object]


def _opponent(rules: Rules, names: Sequence[str]) -> str:
    if rules.against is Against.COMPUTER:
        return rules.skill.label
    if rules.against is Against.TARGET:
        return tr("The day's fleet")
    return shown_name(names[1]) if len(names) > 1 else tr("Player {number}", number=2)


def _result(*, won: bool, given_up: bool = False) -> str:
    return tr("Victory") if won else tr("Given up") if given_up else tr("Defeat")


def _cells(row: Row) -> Sequence[str]:
    date, score, won = short_date(str(row.date)), row.score or 0, bool(row.won)
    try:
        game = GAME.convert(parse(row.saved))
    except InputError:
        game = None
    if not (game and (rules := game.setup.rules)):
        return date, tr("damaged"), "", _result(won=won), "", "", ""
    return (
        date,
        _opponent(rules, game.names),
        short_name(rules),
        _result(won=won, given_up=game.given_up),
        str(shots_behind(score, rules)) if won else "",
        str(score) if has_points(rules) else "",
        check_mark(game.remote) if game.remote else helped_mark(game.helped),
    )


def show_history(parent: QWidget, store: Store, replay: _Run, debrief: _Run) -> None:
    opponents = [tr("The day's fleet"), tr("damaged"), *(skill.label for skill in Skill)]
    rules = [preset_name(preset) for preset in Preset]
    results = [_result(won=True), _result(won=False), _result(won=False, given_up=True)]
    marks = [helped_mark(True), tr("unchecked"), tr("cheat")]
    columns = (
        Column(tr("Da&te"), history.EVERY_GAME, [short_date("2000-12-28")], highest_first=True),
        Column(tr("&Opponent"), history.BY_OPPONENT, opponents),
        Column(tr("R&ules"), history.BY_RULES, rules, open_ended=True),
        Column(tr("R&esult"), history.BY_RESULT, results, highest_first=True),
        Column(tr("S&hots"), history.BY_SHOTS, ["100"], is_figure=True),
        Column(tr("&Score"), history.BY_SCORE, ["1245"], is_figure=True, highest_first=True),
        Column(tr("&Marks"), history.BY_MARKS, marks, highest_first=True),
    )
    uses = Use(tr("&Replay"), replay), Use(tr("&Debrief"), debrief)
    dialog = HistoryDialog(parent, store, DESTROYER, columns, _cells, uses)
    dialog.help_page = "destroyer-history"
    dialog.pop_up()
