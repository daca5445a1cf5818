"""What many tests of Golf's window do."""

from tests.player import click, press


def moves(window):
    return "".join(window.session.game.history.played)


def lose(window):
    """Draw the whole pile, then play what fits."""
    while not window.session.game.table.is_over:
        press(window, window.session.game.table.moves()[-1])


def said(window):
    return window.scene.status.now.message


def choose(window, label):
    """Click one of the plaque's buttons."""
    [button] = [each for each in window.scene.choices if each.label.replace("&", "") == label]
    click(window, button.rect.center())
