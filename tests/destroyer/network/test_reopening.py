"""A change of zoom or language makes a new application. What the network does meanwhile."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer

from qtretro.app import desktop as suite
from qtretro.core.preferences import PREFERENCES
from qtretro.core.scores import PLAYER, Player
from qtretro.destroyer.network.address import Way
from qtretro.destroyer.network.meeting_messages import MeetingPlan
from qtretro.destroyer.network.options import NETWORK, NetworkOptions
from qtretro.net.by_code import link as by_code
from qtretro.net.link import Absence, Link
from qtretro.shell.language import language_in_use
from qtretro.storage.store import Store
from tests.desk import environment
from tests.destroyer.captain import until
from tests.net.by_code.mailbox import MailboxServer
from tests.player import dialog, press


class Idle(Link):
    is_closed = False

    def send(self, message):
        pass

    def close(self):
        self.is_closed = True


@pytest.fixture
def desktop(store, speaker, monkeypatch):
    monkeypatch.setattr(suite, "_PUT_OFF_MS", 0)
    yield (desktop := suite.Desktop(store, speaker))
    desktop.close()


@pytest.mark.parametrize(("way", "why"), [(Way.KNAVALBATTLE, "KNavalBattle"), (Way.DIRECT, "met")])
def test_a_change_that_would_cut_the_line_is_put_off(desktop, qapp, way, why):
    window, link = desktop.open("destroyer"), Idle()
    link.is_ours, link.peer = way is Way.DIRECT, "Bob"
    window.network.meeting.begin(link, "Ann", MeetingPlan(way, "127.0.0.1"))
    window.language_chosen.emit("de")
    until(lambda: window.open_dialogs)
    assert why in dialog(window).accessibleDescription()
    dialog(window).accept()
    window.language_chosen.emit("fr")
    for _ in range(3):
        qapp.processEvents()
    assert not (link.is_closed or desktop.reopening or window.open_dialogs)
    window.network.connection.hang_up()
    until(lambda: desktop.reopening)
    assert desktop.chosen_language == "fr" and [*desktop.reopening.windows] == ["destroyer"]


@pytest.mark.parametrize(
    ("typed", "absence", "said"),
    [
        ("", Absence.OFFLINE, "offline"),
        ("", Absence.SERVER, "server does not answer"),
        ("7-harbour-anchor", Absence.OFFLINE, "offline"),
        ("7-harbour-anchor", Absence.NO_ANSWER, "friend does not answer"),
    ],
)
def test_the_screen_says_what_holds_a_code_up(captain, typed, absence, said):
    link = Idle()
    link.invitation = "" if typed else "7-harbour-anchor"
    captain.window.network.meeting.begin(link, "Ann", MeetingPlan(Way.CODE, typed))
    link._miss(absence)
    assert said in captain.told
    assert captain.window.network.meeting.waiting.dialog.form.token.text() == "7-harbour-anchor"
    link.absence = None
    link.invited.emit()
    assert said not in captain.told


def test_a_word_from_the_server_is_told_once(captain):
    window, told = captain.window, []
    for text in "We close in May.", "We close in May.", "We close in June.":
        window.network.meeting.begin(link := Idle(), "Ann", MeetingPlan(Way.CODE))
        link.notice.emit(text)
        for box in window.open_dialogs:
            told.append(box.accessibleDescription())
            box.accept()
    assert told == ["We close in May.", "We close in June."]


def host_through_changes(server):
    """In a process of its own: the code after each change, and what a guest then hears."""
    store, seen, desktops = Store(Path("settings.ini")), [], []
    store.save(NETWORK, NetworkOptions(server, Way.CODE))
    store.save(PLAYER, Player("Ann"))
    store.close()

    def window():
        return desktops[-1].windows.get("destroyer")

    def waiting_code(applications):
        is_new = len(desktops) == applications and window()
        return is_new and (link := window().network.connection.link) and link.invitation

    def steps():
        press(window(), "Ctrl+G", "Return")
        for applications, change in enumerate(
            (
                lambda: window().language_chosen.emit("de"),
                lambda: window().store.update(PREFERENCES, lambda old: replace(old, zoom=2)),
                lambda: None,
            ),
            1,
        ):
            while not (code := waiting_code(applications)):
                yield
            seen.append([code, language_in_use(), window().devicePixelRatio()])
            change()
        guest = by_code.join(server, code, "Bob", parent=window())
        guest.received.connect(lambda message: seen.append(message["say"]))
        while "hello" not in seen:
            yield
        window().close()

    script, reopen = steps(), suite.Desktop.reopen

    def reopen_and_go_on(self, reopening):
        desktops[:] = [*[None] * len(desktops), self]
        reopen(self, reopening)
        timer = QTimer(self, singleShot=True, interval=10)
        timer.timeout.connect(lambda: (next(script, None), timer.start()))
        timer.start()

    suite.Desktop.reopen = reopen_and_go_on
    suite.run({"destroyer": {}}, Path("settings.ini"), 1, mute=True)
    return seen


@pytest.mark.slow
def test_a_waiting_code_survives_a_change_of_language_and_of_zoom(tmp_path):
    screen = {"name": "big", "x": 0, "y": 0, "width": 1920, "height": 1080}
    (tmp_path / "screens.json").write_text(json.dumps({"screens": [screen]}))
    env = environment(QT_QPA_PLATFORM="offscreen:configfile=screens.json")
    with MailboxServer(tmp_path) as server:
        command = [sys.executable, "-m", "tests.destroyer.network.test_reopening", server.url]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
    first, second, third, *heard = json.loads(done.stdout)
    assert [first[1:], second, third] == [["en", 1], [first[0], "de", 1], [first[0], "de", 2]]
    assert heard[0] == "hello"


if __name__ == "__main__":
    print(json.dumps(host_through_changes(sys.argv[1])))
