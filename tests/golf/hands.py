"""What many tests of Golf's window do."""

from dataclasses import replace

from qtretro.golf import solve
from tests.player import click, press


def moves(window):
    return "".join(window.session.game.history.played)


def lose(window):
    """Draw the whole pile, then play what fits."""
    while not window.session.game.table.is_over:
        press(window, window.session.game.table.moves()[-1])


def be_shown(window):
    """Have the computer finish the game, as it could in earlier releases."""
    session = window.session
    session.study()
    for move in solve(session.game.table).moves:
        session.move_to(replace(session.game.with_help().play(move), shown=True))
    window.state.show_game()


def said(window):
    return window.scene.status.now.message


def choose(window, label):
    """Click one of the plaque's buttons."""
    [button] = [each for each in window.scene.choices if each.label.replace("&", "") == label]
    click(window, button.rect.center())
