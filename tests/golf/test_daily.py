"""The deal of the day."""

from datetime import date

from qtretro.core.task import complete
from qtretro.golf import Rules, Table, solve
from qtretro.golf.caddie import deal_of_the_day


def test_the_deal_of_the_day_is_classic_winnable_and_fixed(golf, ask):
    window = golf(1, Rules.WRAP)
    ask(window, "y")
    assert window.session.game.table == Table.deal(1262637732, Rules.CLASSIC)
    deals = {complete(deal_of_the_day(date(2027, 1, day))) for day in range(1, 6)}
    assert len(deals) == 5 and all(solve(Table.deal(deal)).score <= 0 for deal in deals)
