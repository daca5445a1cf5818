"""Golf's History."""

from collections.abc import Callable, Sequence
from itertools import product

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import InputError, tr
from qtretro.core.record import parse
from qtretro.golf import history
from qtretro.golf.cards import LAST_DEAL
from qtretro.golf.game import GAME, Game
from qtretro.golf.results import GOLF
from qtretro.golf.rules import Rules
from qtretro.shell.game.figures import short_date
from qtretro.shell.game.history import HistoryDialog, Use
from qtretro.shell.game.history_list import Column
from qtretro.shell.game.top10 import helped_mark
from qtretro.storage.games import Row
from qtretro.storage.store import Store

_Run = Callable[[Game], object]


def _marks(helped: bool, mulligan: bool | None) -> str:
    if mulligan:
        #: In a narrow column. A mulligan is golf's second try: the player took back a draw or began
        #: again.
        return tr("helped, mulligan") if helped else tr("mulligan")
    return helped_mark(helped)


def _score(score: int) -> str:
    #: In a narrow column: the game was won, with a score such as -2.
    return str(score) if score > 0 else tr("won {score}", score=score)


def _cells(row: Row) -> Sequence[str]:
    date, score = short_date(str(row.date)), row.score or 0
    try:
        game = GAME.convert(parse(row.saved))
    except InputError:
        return date, "", "", _score(score), "", "", tr("damaged")
    par = against = ""
    if game.pro is not None:
        par, against = str(game.pro), f"{score - game.pro:+}" if score != game.pro else "0"
    deal, rules = str(game.setup.deal or ""), game.setup.rules.noun
    return date, deal, rules, _score(score), par, against, _marks(game.helped, game.mulligan)


def show_history(
    parent: QWidget, store: Store, replay: _Run, review: _Run, play_again: _Run
) -> None:
    marks = [_marks(*each) for each in product((False, True), repeat=2)]
    columns = (
        #: History's seven headings are narrow. Their hot letters and the buttons' must all differ.
        Column(tr("Da&te"), history.BY_DATE, [short_date("2000-12-28")], highest_first=True),
        Column(tr("&Deal"), history.BY_DEAL, [str(LAST_DEAL)], is_figure=True),
        Column(tr("R&ules"), history.BY_RULES, [rules.noun for rules in Rules]),
        Column(tr("&Score"), history.BY_SCORE, [_score(-16)], is_figure=True),
        Column(tr("&Par"), history.BY_PAR, ["-16"], is_figure=True),
        #: A heading: the score less par.
        Column(tr("&Over par"), history.BY_AGAINST_PAR, ["+51"], is_figure=True),
        #: A heading, over remarks such as "helped".
        Column(tr("&Marks"), history.BY_MARKS, marks, highest_first=True),
    )
    uses = (
        #: A button: watch the game again.
        Use(tr("&Replay"), replay),
        #: A button: have the Pro go over the game.
        Use(tr("Re&view"), review),
        Use(tr("Play &Again"), play_again),
    )
    dialog = HistoryDialog(parent, store, GOLF, columns, _cells, uses)
    dialog.help_page = "golf-history"
    dialog.pop_up()
