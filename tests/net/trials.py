"""Two real copies in a battle, and what can befall the line between them."""

import json
import queue
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress
from random import Random

from qtretro.destroyer.model.game import GAME
from qtretro.storage.store import Store
from tests.desk import ROOT, environment
from tests.ledger import endings

PATIENCE = 90
NO_SERVER = "ws://127.0.0.1:9/v1"


class Copy:
    def __init__(
        self, folder, name, preset="ORIGINAL", server=NO_SERVER, prefix=(), language="en", **changes
    ):
        self.settings = folder / f"{name}.ini"
        module = sys.executable, "-m", "tests.net.keyboard_player"
        self._command = [*prefix, *module, str(self.settings), name, language, preset, server]
        self._env, self._process = environment(**changes), None

    def start(self, *how):
        self._news, self.known = (news := queue.SimpleQueue()), {}
        self._process = process = subprocess.Popen(
            [*self._command, *map(str, how)], cwd=ROOT, env=self._env, stdout=subprocess.PIPE
        )

        def listen():
            with process.stdout as lines:
                for line in lines:
                    news.put(json.loads(line))
            news.put({"notice": "it has ended"})

        threading.Thread(target=listen, daemon=True).start()
        return self

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.wait()

    def wait(self, is_enough):
        deadline = time.monotonic() + PATIENCE
        while not is_enough(self.known):
            try:
                self.known |= self._news.get(timeout=max(0, deadline - time.monotonic()))
            except queue.Empty:
                raise AssertionError(f"{self.settings.stem} is stuck at {self.known}") from None
            assert "notice" not in self.known, self.known
        return self.known

    @property
    def invitation(self):
        return self.wait(lambda known: "invitation" in known)["invitation"]

    def wait_for_shots(self, shots):
        self.wait(lambda known: known.get("shots", -1) >= shots or "over" in known)

    def wait_for_end(self, *checks):
        self.wait(lambda known: known.get("check") in checks)

    def finished(self):
        store = Store(self.settings, read_only=True)
        return [(each.won, GAME.read(each.saved).listing()) for each in endings(store)]


class Relay:
    """A line on loopback that can be cut, and that keeps all that crosses it."""

    def __init__(self, port):
        self._to, self._ends, self.capture = port, [], []
        self._server = socket.create_server(("127.0.0.1", 0))
        self.port = self._server.getsockname()[1]
        threading.Thread(target=self._serve, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._ends.append(self._server)
        self.cut()

    def cut(self):
        ends, self._ends = self._ends, []
        _hang_up(*ends)

    def _serve(self):
        with suppress(OSError):
            while True:
                near = self._server.accept()[0]
                try:
                    far = socket.create_connection(("127.0.0.1", self._to))
                except OSError:
                    near.close()
                    continue
                self._ends += [near, far]
                for ends in (near, far), (far, near):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        self.capture.append(stream := bytearray())
        with suppress(OSError):
            while data := source.recv(65536):
                stream += data
                sink.sendall(data)
        _hang_up(source, sink)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def meet(stack, folder, preset, server=None, languages=("en", "en")):
    """By code if there is a server, and otherwise by address. All goes through the relay."""
    port = server.port if server else free_port()
    relay = stack.enter_context(Relay(port))
    url = f"ws://127.0.0.1:{relay.port}/v1" if server else NO_SERVER
    host, guest = (
        stack.enter_context(Copy(folder, name, preset, url, language=language))
        for name, language in zip(NAMES, languages, strict=True)
    )
    invitation = (host.start("code") if server else host.start("host", port)).invitation
    guest.start("join", invitation if server else f"127.0.0.1:{relay.port}")
    return host, guest, relay


NAMES = "Annabelle", "Bartholomew"


def check_agreement(host, guest):
    """Each has the battle once, with the same shots and the same winner."""
    [(host_won, hosts)], [(guest_won, guests)] = host.finished(), guest.finished()
    assert host_won != guest_won and hosts["moves"] == guests["moves"]
    assert len(hosts["moves"]) >= 10
    return hosts, guests


def troubled_battle(folder, seed, server):
    """Returns what befell it."""
    rng = Random(seed)
    by_code, preset = seed % 2, rng.choice(["ORIGINAL", "PENCIL_AND_PAPER", "FOUR_SHIPS"])
    troubles = rng.choices(["cut", "host", "guest", *["server"] * by_code], k=2)
    with ExitStack() as stack:
        host, guest, relay = meet(stack, folder, preset, server if by_code else None)
        guest.wait_for_shots(0)
        for trouble, shots in zip(troubles, sorted(rng.sample(range(100), 2)), strict=True):
            rng.choice([host, guest]).wait_for_shots(shots)
            time.sleep(rng.random() / 50)
            if trouble == "cut":
                relay.cut()
            elif trouble == "server":
                server.restart()
            else:
                copy = host if trouble == "host" else guest
                copy.kill()
                # A battle that has ended and been checked is not taken up again.
                if [listing["check"] for _, listing in copy.finished()] == ["honest"]:
                    copy.known = {"over": True, "check": "honest"}
                else:
                    copy.start("resume")
        for copy in host, guest:
            copy.wait_for_end("honest", "unchecked")
    check_agreement(host, guest)
    return troubles
