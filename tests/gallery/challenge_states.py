"""Golf's challenges, for the gallery."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QPushButton, QWidget

from qtretro.core.task import complete
from qtretro.core.token import Token
from qtretro.golf import Rules, Table
from qtretro.golf.challenge.model import body_of, kind_of
from qtretro.golf.daily.model import deal_of_the_day
from qtretro.golf.model.difficulty import Difficulty
from qtretro.golf.model.outing import Outing, Play
from qtretro.golf.model.round import ROUND
from qtretro.golf.play.part import Work
from qtretro.golf.round.model import RoundPlan
from qtretro.golf.window import GolfWindow
from qtretro.shell.window import Window
from qtretro.storage.store import Store
from tests.gallery.golf_states import TODAY, golf

Exhibits = Iterator[tuple[str, QWidget]]


def _play(deal: int, rules: Rules = Rules.CLASSIC) -> Play:
    table, moves = Table.deal(deal, rules), ""
    while table.moves():
        moves += table.moves()[0]
        table = table.play(moves[-1])
    return Play(deal, table.score, moves, helped=True)


def _paste(window: GolfWindow, name: str, outing: Outing) -> Exhibits:
    body = body_of(outing) or b""
    token = Token("golf", kind_of(outing), "0" * 16, "Zoë", "0" * 12, body)
    window.pasted.emit(str(token))
    yield f"golf, {name}", (dialog := window.open_dialogs[-1])
    next(each for each in dialog.findChildren(QPushButton) if each.isDefault()).click()
    window.background.finish(Work.DEALING)
    yield f"golf, after {name}", window


def _lose(window: GolfWindow) -> None:
    window.session.game = replace(window.session.game, pro=4)
    while moves := window.session.game.table.moves():
        window.session.play(moves[-1])
    window.state.show_game()


def states(present: Callable[[Window], None]) -> Exhibits:
    with TemporaryDirectory() as folder:
        window = golf(store := Store(Path(folder, "settings.ini")), 5)
        present(window)
        yield from _states(window)
        window.close()
        store.close()


def _states(window: GolfWindow) -> Exhibits:
    window.background.stop()
    window.moves.play("d")
    deal = Outing(Rules.QUEENS, (_play(2**31 - 1, Rules.QUEENS),))
    yield from _paste(window, "a friend's deal", deal)
    _lose(window)
    yield "golf, the end of a challenge", window
    yield from _paste(window, "a comparison", deal)
    window.form.actionSend.trigger()
    yield "golf, asking for a name", window.open_dialogs[-1]
    window.open_dialogs[-1].reject()
    window.review.replay(window.session.game)
    window.form.actionOtherGame.trigger()
    window.background.finish(Work.REVIEW)
    yield "golf, a friend's game in review", window
    days = Outing(Rules.CLASSIC, (_play(complete(deal_of_the_day(TODAY))),), day=TODAY)
    yield from _paste(window, "a friend's day", days)
    plan = RoundPlan(Rules.CLASSIC, Difficulty.HARD, 7731234)
    round = Outing(plan.rules, tuple(map(_play, plan.deals())), plan.code)
    yield from _paste(window, "a friend's round", round)
    holes = tuple(replace(hole, pro=35) for hole in window.store.load(ROUND).holes)
    window.store.update(ROUND, lambda card: replace(card, holes=holes))
    for hole in range(9):
        _lose(window)
        window.form.actionNextHole.trigger()
        if hole == 7:
            yield "golf, a friend's last hole", window
    yield "golf, a card against a friend", window.open_dialogs[-1]
    while window.open_dialogs:
        window.open_dialogs[-1].reject()
    yield from _paste(window, "a comparison of rounds", round)
