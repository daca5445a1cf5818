"""KNavalBattle's side of a connection, in the words that Debian's 22.12.3 was seen to use."""

import select
import socket
from xml.etree import ElementTree

from tests.destroyer.captain import until

HEADER = (
    '<msgtype type="Header">0</msgtype><protocolVersion>0.1.0</protocolVersion>'
    "<clientName>KBattleship</clientName><clientVersion>4.0</clientVersion>"
    "<clientDescription>The Naval Battle game</clientDescription>"
)
BEGIN = '<msgtype type="Begin">3</msgtype>'
GAME_OVER = '<msgtype type="GameOver">6</msgtype>'
RESTART = '<msgtype type="Restart">7</msgtype>'


def options(numbers=(1, 1, 1, 1), touching="true", size=10):
    return (
        f'<msgtype type="GameOptions">9</msgtype><enabledAdjacentShips>{touching}'
        '</enabledAdjacentShips><oneOrSeveralShips longestShip="4">false</oneOrSeveralShips>'
        f"<boardWidth>{size}</boardWidth><boardHeight>{size}</boardHeight>"
    ) + "".join(
        f'<ships size="{length}" pluralName="ships" number="{number}" name="ship"></ships>'
        for length, number in enumerate(numbers, 1)
    )


def nick(name="Kay"):
    return f'<msgtype type="Nick">2</msgtype><nickname>{name}</nickname>'


def chat(text):
    return f'<msgtype type="Chat">8</msgtype><chat>{text}</chat><nickname>Kay</nickname>'


def move(x, y):
    return f'<msgtype type="Move">4</msgtype><fieldx>{x}</fieldx><fieldy>{y}</fieldy>'


def notification(x, y, state=99, ends=None):
    death = "<death>true</death><xstart>{}</xstart><xstop>{}</xstop>"
    death += "<ystart>{}</ystart><ystop>{}</ystop>"
    return (
        f'<msgtype type="Notification">5</msgtype><fieldx>{x}</fieldx><fieldy>{y}</fieldy>'
        f"<fieldstate>{state}</fieldstate>{death.format(*ends) if ends else ''}"
    )


def is_readable(end):
    return bool(select.select([end], [], [], 0)[0])


class Script:
    def __init__(self, end):
        self.socket, self._held = end, b""
        end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def say(self, *messages):
        whole = (f"<!DOCTYPE kmessage>\n<kmessage>\n {each}\n</kmessage>\n" for each in messages)
        self.socket.sendall("".join(whole).encode())

    def hear(self):
        """The next message's fields, by another parser than ours; None once we have hung up."""
        while b"</kmessage>" not in self._held:
            until(lambda: is_readable(self.socket))
            if not (data := self.socket.recv(4096)):
                return None
            self._held += data
        body, end, self._held = self._held.partition(b"</kmessage>")
        self.latest = ElementTree.fromstring(body.strip() + end)
        return {each.tag: each.text for each in self.latest}
