"""The round, by real keys."""

from qtretro.golf import solve
from qtretro.golf.entry import report
from qtretro.storage.store import Store
from tests.golf.hands import lose
from tests.player import dialog, press


def test_a_round_of_nine_holes_with_a_quit_in_it(golf, ask, store, settings_file):
    window, scores, pars = golf(1), [], []
    ask(window, "o")
    for hole in range(9):
        pars.append(solve(window.session.game.table).score)
        assert window.scene.notice.lines[0] == f"Hole {hole + 1} of 9, par {pars[-1]}"
        if hole == 2:
            ask(window, "h")
        if hole == 3:
            press(window, "d", "n", "y", "o")
        lose(window)
        if hole == 4:
            press(window, "q")
            window = golf(store=Store(settings_file), title_screen=False)
        scores.append(window.session.game.table.score)
        press(window, "x")
    card = dialog(window).form.table
    rows = [[card.topLevelItem(row).text(column) for column in (2, 3, 5)] for row in range(10)]
    assert [int(row[1]) for row in rows] == [*scores, sum(scores)]
    assert [int(row[0]) for row in rows] == [*pars, sum(pars)]
    assert [hole for hole, row in enumerate(rows) if row[2]] == [2]
    press(window, "Return", "z", "Return")
    [best] = report(Store(settings_file))["classic"]["best_rounds"]
    assert best.items() >= {"name": "z", "score": sum(scores), "helped": True}.items()
