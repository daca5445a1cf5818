"""The stock magic-wormhole mailbox server, run for a test."""

import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

# As `twist wormhole-mailbox`, without the search for plug-ins. Tests need not wait for the disk.
PROGRAM = """
import sys
from twisted.internet import reactor
from twisted.python import log
from wormhole_mailbox_server import server_tap

log.startLogging(sys.stdout)
options = server_tap.Options()
options.parseOptions(sys.argv[1:])
service = server_tap.makeService(options)
list(service)[0]._db.execute("PRAGMA synchronous = OFF")
service.startService()
reactor.run()
"""


class MailboxServer:
    """`with MailboxServer(folder) as server:` serves `server.url`, the same after a restart.

    In a network namespace, give the command that enters it as `prefix`, and an `address` there.
    """

    def __init__(self, folder, *, prefix=(), address="127.0.0.1", port=0, options=()):
        self.database = Path(folder) / "mailbox.sqlite"
        self.address, self.port = address, port
        self._log = Path(folder) / "mailbox.log"
        self._prefix, self._options = prefix, options
        self._process = None

    @property
    def url(self):
        return f"ws://{self.address}:{self.port}/v1"

    def __enter__(self):
        pytest.importorskip("wormhole_mailbox_server")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        command = [
            *self._prefix,
            *(sys.executable, "-P", "-c", PROGRAM),
            f"--port=tcp:{self.port}:interface={self.address}",
            f"--channel-db={self.database}",
            *self._options,
        ]
        with self._log.open("w") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log)
        deadline = time.monotonic() + 60
        while not (started := re.search(r"starting on (\d+)\s", self._log.read_text())):
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The mailbox server did not start:\n{self._log.read_text()}")
            time.sleep(0.02)
        self.port = int(started[1])

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

    def restart(self, *, forget=False):
        """With `forget`, every mailbox has expired."""
        self.stop()
        if forget:
            for file in self.database.parent.glob(self.database.name + "*"):
                file.unlink()
        self.start()
