"""What every installed package must be able to do with another. Nothing leaves loopback."""

import json
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from qtretro.core.scores import PLAYER, Player
from qtretro.destroyer.model.game import Game
from qtretro.destroyer.model.remote import Check
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.network.address import Way
from qtretro.destroyer.network.options import NETWORK, NetworkOptions
from qtretro.storage.store import Store
from tests.desk import running, saved_game, until
from tests.net.by_code.mailbox import MailboxServer
from tests.smoke.imports import importer, program_imports
from tests.smoke.installed import output, photograph, wait_until_painted

# The launcher runs code that begins as the speaker's helper does.
PREAMBLE = """import sys; sys.path[:] = sys.path
from PySide6.QtCore import QCoreApplication, QTimer
app = QCoreApplication([])
QTimer.singleShot(60_000, lambda: app.exit(1))
"""
VERSIONS = """
from PySide6.QtNetwork import QSslSocket
print(spake2.__version__, QSslSocket.activeBackend(), QSslSocket.supportsSsl())
"""
BY_CODE = """
from PySide6.QtNetwork import QSslConfiguration
from qtretro.net.by_code import link as by_code

server, *trusted = sys.argv[1:]
for file in trusted:
    settings = QSslConfiguration.defaultConfiguration()
    assert settings.addCaCertificates(file)
    QSslConfiguration.setDefaultConfiguration(settings)

def end(text):
    print(text)
    app.exit(0)

def join():
    guest = by_code.join(server, host.invitation, "Bob", parent=app)
    guest.failed.connect(end)
    guest.received.connect(lambda message: end(f"{guest.peer} says {message['text']}"))

host = by_code.host(server, "Ann")
host.failed.connect(end)
host.invited.connect(join)
host.opened.connect(lambda: host.send({"text": "ahoy"}))
sys.exit(app.exec())
"""
DISCOVERY = """
from qtretro.net.discovery import Browser, Publisher

notice, browser = Publisher("Ann", 4321), Browser()
browser.changed.connect(app.quit)
app.exec()
print(*browser.games[0][:3])
"""
CLIPBOARD = """
from PySide6.QtGui import QGuiApplication
print(QGuiApplication([]).clipboard().text())
"""


def run_code(run, code, *arguments):
    """`run` takes the program's arguments, and returns what it printed."""
    return run("-c", PREAMBLE + code, *arguments).strip()


def check_imports(run, tls):
    from qtretro_dev.installers.targets import LIBRARIES

    said = run_code(run, importer(program_imports()) + VERSIONS)
    assert said.split() == [LIBRARIES["spake2"], tls, "True"]


def check_codes(run, folder):
    """Over ws://, and over wss:// only with a certificate that is trusted."""
    with MailboxServer(folder) as server:
        assert run_code(run, BY_CODE, server.url) == "Ann says ahoy"
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    names = "-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"
    files = "-keyout", key, "-out", certificate
    output("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *names, *files)
    port = f"--port=ssl:0:interface=127.0.0.1:privateKey={key}:certKey={certificate}"
    with MailboxServer(folder, options=[port]) as server:
        url = server.url.replace("ws:", "wss:")
        assert run_code(run, BY_CODE, url, certificate) == "Ann says ahoy"
        assert run_code(run, BY_CODE, url).startswith("No secure connection")


def check_discovery(program):
    """In a network of its own, which multicast cannot leave."""
    network = (
        "ip link set lo up && ip link add one type veth peer name two && ip link set two up && "
        'ip address add 192.0.2.1/24 dev one && ip link set one up && exec "$@"'
    )
    inside = "unshare", "--net", "sh", "-c", network, "sh", "env", "-u", "QTRETRO_LISTEN", program
    assert run_code(partial(output, *inside), DISCOVERY) == "Ann 192.0.2.1:4321 False"


class Copy:
    """An installed Destroyer with settings of its own."""

    def __init__(self, desk, program, name, server="ws://127.0.0.1:1/v1"):
        self.desk, self.program, self.name = desk, program, name
        self.settings = desk.folder / f"{name}.ini"
        with closing(Store(self.settings)) as store:
            store.save(PLAYER, Player(name))
            store.save(NETWORK, NetworkOptions(server, Way.CODE))

    def start(self, *words):
        others = self._windows()
        command = [*self.program, "destroyer", *map(str, words), "--settings", self.settings]
        options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
        options |= {"stderr": subprocess.PIPE, "env": self.desk.env}
        self.process = self.desk.enter_context(running([*command, "--mute"], **options))
        # Not `Desk.launch`: the other copy has the same title, and a knock takes the keyboard.
        [self.window] = until(lambda: self._windows() - others, f"{self.name}'s window")

    def _windows(self, title="^Destroyer"):
        return set(self.desk.xdotool("search", "--onlyvisible", "--name", title).split())

    def press(self, *keys, window=None):
        self.desk.xdotool("windowactivate", "--sync", window or self.window, "sleep", 1)
        wait_until_painted(self.desk)
        self.desk.xdotool("key", "--delay", 600, *keys)

    def answer(self, title, *keys):
        [dialog] = until(lambda: self._windows(title), title)
        self.press(*keys, window=dialog)

    def wait_until(self, is_so, what):
        until(lambda: (game := self._saved()) and game.remote and is_so(game), what)

    def _saved(self):
        """From a copy of the files, for Wine's locks are not ours."""
        with tempfile.TemporaryDirectory() as folder:
            for ending in "", ".sqlite", ".sqlite-wal":
                with suppress(FileNotFoundError):
                    shutil.copy(f"{self.settings}{ending}", folder)
            saved = saved_game(Path(folder, self.settings.name), "destroyer")
        return saved and Game.resume(saved)


def play_by_address(desk, program, run, name):
    """`program` is the command that opens a window."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    host, guest = Copy(desk, program, "Ann"), Copy(desk, program, "Bob")
    host.start("--host", port)
    listening = f"0100007F:{port:04X} 00000000:0000 0A"
    until(lambda: listening in Path("/proc/net/tcp").read_text(), "the host to listen")
    guest.start("--join", f"127.0.0.1:{port}")
    host.answer("Someone Wants to Join", "Return")
    _fight(host, guest, run, name)


def play_by_code(desk, program, run, name):
    server = desk.enter_context(MailboxServer(desk.folder))
    host, guest = (Copy(desk, program, each, server.url) for each in ("Ann", "Bob"))
    host.start()
    host.press("ctrl+g")
    host.answer("Invite a Friend", "Return")

    def copy_code():
        host.press("c")
        return output(sys.executable, "-c", CLIPBOARD, env=desk.env).strip()

    code = until(copy_code, "a code")
    photograph(desk, f"{name}-code")
    guest.start("--join", code.splitlines()[-1])
    _fight(host, guest, run, f"{name}-by-code")


def _fight(host, guest, run, name):
    """One shot each, and the guest resigns."""
    both = host, guest
    for copy in both:
        copy.wait_until(lambda game: True, "the rules")
        copy.press("F8")
    for copy in both:
        copy.wait_until(lambda game: game.turn is Side.PLAYER, f"{copy.name}'s turn")
        copy.press("e", "5", "Return")
    guest.wait_until(lambda game: len(game.battle.shots) == 2, "the answer")
    photograph(host.desk, f"{name}-network")
    guest.press("ctrl+shift+r", "y")
    for copy in both:
        copy.wait_until(lambda game: game.remote.check is Check.HONEST, "the check of fleets")
    for copy, other in both, both[::-1]:
        listed = json.loads(run("history", "--settings", copy.settings))
        assert (listed["names"], listed["moves"]) == ([copy.name, other.name], ["E5", "E5"])
        assert (listed["against"], listed["won"]) == ("remote", copy is host)
