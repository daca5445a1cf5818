"""The real program, while its sound server is frozen or restarted."""

from pathlib import Path

import pytest

from tests.desk import PROGRAM, Desk, saved_game, until
from tests.room import children, is_alive

pytestmark = pytest.mark.slow


@pytest.fixture
def desk(room, tmp_path):
    room.start_server()
    with Desk(tmp_path) as desk:
        desk.env |= room.sound_settings
        yield desk


def start(desk):
    command = [*PROGRAM, "golf", "--deal", "2", "--settings", desk.settings]
    return desk.launch("Golf Solitaire", command)


def draw(desk):
    def moves():
        game = saved_game(desk.settings, "golf")
        return len(game.moves) if game else 0

    before = moves()
    desk.type("d")
    until(lambda: moves() > before, "the move")


def start_frozen(room, desk, moment):
    if moment == "before the start":
        room.freeze_server()
    program = start(desk)
    if moment == "in mid-game":
        until(room.streams, "the device to be opened")
        assert room.record(lambda: draw(desk))
        room.freeze_server()
    for _ in range(3):
        draw(desk)
    return program, until(lambda: children(program.pid), "a helper")


@pytest.mark.parametrize("moment", ["before the start", "in mid-game"])
def test_with_the_server_frozen_moves_go_on_and_quit_quits(room, desk, moment):
    program, helpers = start_frozen(room, desk, moment)
    # The game cannot be waiting for the server if it has no means to reach it.
    assert "libQt6Multimedia" not in Path(f"/proc/{program.pid}/maps").read_text()
    desk.quit(program)
    assert not any(map(is_alive, helpers))


@pytest.mark.parametrize("moment", ["before the start", "in mid-game"])
def test_the_helper_ends_when_the_program_is_killed(room, desk, moment):
    program, helpers = start_frozen(room, desk, moment)
    program.kill()
    until(lambda: not any(map(is_alive, helpers)), "the helper to end")


def test_sound_is_heard_again_after_a_restart_of_the_server(room, desk):
    program = start(desk)
    until(room.streams, "the device to be opened")
    room.kill_server()
    draw(desk)
    room.start_server()
    until(lambda: room.record(lambda: draw(desk)), "a sound")
    desk.quit(program)
