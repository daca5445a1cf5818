"""What many tests of Golf's window do."""

from tests.player import press


def moves(window):
    return "".join(window.session.game.history.played)


def lose(window):
    """Draw the whole pile, then play what fits."""
    while not window.session.game.table.is_over:
        press(window, window.session.game.table.moves()[-1])
