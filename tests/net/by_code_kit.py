"""What the tests of the link by code share."""

from qtretro.net import by_code


class Heard:
    """A link, and every signal that it has sent."""

    def __init__(self, link):
        self.link, self.events, self.messages, self.failures = link, [], [], []
        for name in ("invited", "knocked", "opened", "received", "dropped", "failed"):
            getattr(link, name).connect(lambda *_, name=name: self.events.append(name))
        link.received.connect(self.messages.append)
        link.failed.connect(self.failures.append)

    @property
    def openings(self):
        return self.events.count("opened")


class Players:
    def __init__(self, qtbot, url):
        self._qtbot, self.url, self._all = qtbot, url, []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for each in self._all:
            each.link.close()

    def until(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=20_000)

    def hear(self, link):
        self._all.append(Heard(link))
        return self._all[-1]

    def host(self, ticket=None, url=None, name="Ann"):
        host = self.hear(by_code.host(url or self.url, name, ticket))
        self.until(lambda: host.events)
        return host

    def join(self, code, ticket=None, url=None, name="Bob"):
        return self.hear(by_code.join(url or self.url, code, name, ticket))

    def rejoin(self, ticket, name="Bob"):
        return self.hear(by_code.rejoin(ticket, name))

    def pair(self, guest_url=None):
        host = self.host()
        guest = self.join(host.link.invitation, url=guest_url)
        self.until(lambda: host.openings and guest.openings)
        return host, guest

    def talk(self, one, other):
        """A message gets through each way."""
        for sender, hearer in ((one, other), (other, one)):
            message = {"after": len(hearer.events)}
            sender.link.send(message)
            self.until(lambda hearer=hearer, message=message: message in hearer.messages)

    def failure(self, player):
        self.until(lambda: player.failures)
        assert player.events[-1] == "failed"
        (text,) = player.failures
        return text
