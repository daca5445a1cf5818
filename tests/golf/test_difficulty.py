"""Which deals New gives."""

from qtretro.golf import solve
from tests.golf.hands import moves
from tests.player import press


def test_winnable_deals_only_and_a_key_right_after_new_acts_on_the_new_deal(golf):
    window = golf(1)
    press(window, "Ctrl+6")
    for _ in range(6):
        press(window, "n", "d")
        assert moves(window) == "d" and solve(window.session.game.setup.table()).score <= 0
