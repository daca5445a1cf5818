"""Destroyer's History."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from qtretro.core.ledger.result import Result
from qtretro.core.messages import InputError, tr
from qtretro.core.record import parse
from qtretro.core.scores import shown_name
from qtretro.destroyer.model.game import GAME, Game
from qtretro.destroyer.model.opponent import opponent_of
from qtretro.destroyer.model.results import DESTROYER, rules_of
from qtretro.destroyer.model.rules import Preset, Rules
from qtretro.destroyer.model.skill import Skill
from qtretro.destroyer.play.match_messages import check_mark
from qtretro.destroyer.play.rule_names import preset_name, short_name
from qtretro.shell.figures import short_date
from qtretro.shell.records.history import HistoryDialog, Use, mark_names, marks_of
from qtretro.shell.records.history_list import Column
from qtretro.storage.sqlite.schema import MARKS, SHOTS_OF_A_WIN
from qtretro.storage.store import Store

_Run = Callable[[Game], object]


def _opponent(rules: Rules, names: Sequence[str]) -> str:
    if opponent_of(rules).has_skill:
        return rules.skill.label
    if not opponent_of(rules).fires_back:
        return tr("The day's fleet")
    return shown_name(names[1]) if len(names) > 1 else tr("Player {number}", number=2)


def _result(*, won: bool, given_up: bool = False) -> str:
    return tr("Victory") if won else tr("Given up") if given_up else tr("Defeat")


def _one_screen() -> str:
    #: A mark in History: two people played at this screen. The result is the first one's.
    return tr("one screen")


def _cells(result: Result) -> Sequence[str]:
    rules, marks = rules_of(result.rules), marks_of(result)
    names: Sequence[str] = ()
    try:
        game = GAME.convert(parse(result.saved))
        names, marks = game.names, [*marks, check_mark(game.remote) if game.remote else ""]
    except InputError:
        marks.append(tr("damaged"))
    if opponent_of(rules).shares_screen:
        marks.insert(0, _one_screen())
    return (
        short_date(result.date),
        _opponent(rules, names),
        short_name(rules),
        _result(won=result.won, given_up=result.given_up),
        str(result.shots) if result.won else "",
        "" if result.points is None else str(result.points),
        ", ".join(filter(None, marks)),
    )


def show_history(parent: QWidget, store: Store, replay: _Run, review: _Run) -> None:
    opponents = [tr("The day's fleet"), *(skill.label for skill in Skill)]
    rules = [preset_name(preset) for preset in Preset]
    results = [_result(won=True), _result(won=False), _result(won=False, given_up=True)]
    names = mark_names()
    marks = [names["helped"], f"{names['day']}, {names['retry']}", tr("unchecked"), _one_screen()]
    columns = (
        Column(tr("Da&te"), "", [short_date("2000-12-28")], highest_first=True),
        Column(tr("&Opponent"), "opponent", opponents),
        Column(tr("R&ules"), "rules", rules, open_ended=True),
        Column(tr("R&esult"), "won - given_up", results, highest_first=True),
        Column(tr("S&hots"), SHOTS_OF_A_WIN, ["100"], is_figure=True),
        Column(tr("&Score"), "points", ["1245"], is_figure=True, highest_first=True),
        Column(tr("&Marks"), MARKS, marks, highest_first=True),
    )
    uses = Use(tr("&Replay"), replay), Use(tr("&Debrief"), review)
    dialog = HistoryDialog(parent, store, DESTROYER, columns, _cells, uses)
    dialog.help_page = "destroyer-history"
    dialog.pop_up()
