"""Golf's History."""

from collections.abc import Callable, Sequence

from qtretro.core.ledger.result import Result
from qtretro.core.messages import tr
from qtretro.core.scores import shown_name
from qtretro.golf.model.cards import LAST_DEAL
from qtretro.golf.model.game import Game
from qtretro.golf.model.results import GOLF
from qtretro.golf.model.rules import Rules
from qtretro.shell.dialogs import Dialog
from qtretro.shell.figures import short_date
from qtretro.shell.records.history import HistoryPage, mark_names, marks_of
from qtretro.shell.records.history_list import Column
from qtretro.storage.sqlite.schema import MARKS
from qtretro.storage.store import Store

Use = Callable[[Game], object]
"""What a button does with the chosen game."""


def _score(score: int) -> str:
    #: In a narrow column: the game was won, with a score such as -2.
    return str(score) if score > 0 else tr("won {score}", score=score)


def _cells(result: Result) -> Sequence[str]:
    score, par, against = result.score, "", ""
    if result.par is not None:
        par, against = str(result.par), f"{score - result.par:+}" if score != result.par else "0"
    rules = next((each.noun for each in Rules if each.value == result.rules), "")
    game = short_date(result.date), str(result.deal or ""), rules
    friends = ", ".join(map(shown_name, result.opponent.split(", ")))
    #: In History's remarks: the friend who played the same cards.
    remarks = [tr("against {name}", name=friends)] * bool(friends) + marks_of(result)
    return *game, _score(score), par, against, ", ".join(remarks)


def history_page(
    dialog: Dialog, store: Store, replay: Use, review: Use, play_again: Use
) -> HistoryPage:
    marks = list(mark_names().values())
    columns = (
        #: History's seven headings are narrow. Their hot letters and the buttons' must all differ.
        Column(tr("Da&te"), "", [short_date("2000-12-28")], highest_first=True),
        Column(tr("&Deal"), "deal", [str(LAST_DEAL)], is_figure=True),
        Column(tr("R&ules"), "rules", [rules.noun for rules in Rules]),
        Column(tr("&Score"), "score", [_score(-16)], is_figure=True),
        Column(tr("&Par"), "par", ["-16"], is_figure=True),
        #: A heading: the score less par.
        Column(tr("&Over par"), "score - par", ["+51"], is_figure=True),
        #: A heading, over remarks such as "helped".
        Column(tr("Re&marks"), MARKS, marks, highest_first=True, open_ended=True),
    )
    uses: dict[str, Use] = {
        #: A button: watch the game again.
        tr("&Replay"): replay,
        #: A button: have the Pro go over the game.
        tr("Re&view"): review,
        tr("Play &Again"): play_again,
    }
    return HistoryPage(dialog, store, GOLF, columns, _cells, uses)
