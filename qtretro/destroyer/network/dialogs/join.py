"""The Join dialog: the games on this network, and a field for a code, address or invitation."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QListWidgetItem, QWidget

from qtretro.core.messages import InputError, tr
from qtretro.core.scores import Player, shown_name
from qtretro.destroyer.network.address import Destination, Way, is_invitation, parse_destination
from qtretro.destroyer.network.dialogs.meeting import MeetingDialog
from qtretro.forms.destroyer_join import Ui_Join
from qtretro.net import discovery
from qtretro.net.direct import signs
from qtretro.net.ticket import Ticket
from qtretro.shell.announcer import Announcer

# The dialog is painted first, for the search takes a moment to start.
_BEFORE_SEARCH_MS = 100
_WHERE = Qt.ItemDataRole.UserRole


class JoinDialog(MeetingDialog):
    where: Destination

    def __init__(
        self, parent: QWidget, name: str, server: str, friends: Mapping[Ticket, str]
    ) -> None:
        self.form = form = Ui_Join()
        super().__init__(parent, form, name, server)
        self.is_server_theirs = False
        """Whether an invitation has named the server, so that it holds for this meeting alone."""
        self._friends = friends
        self._browser: discovery.Browser | None = None
        self._others: dict[str, tuple[str, ...]] = {}
        """The other addresses of each that has been listed or pasted."""
        self._typed = ""
        form.where.setAccessibleDescription(form.examples.text())
        form.games.itemSelectionChanged.connect(self._take_chosen)
        form.games.itemDoubleClicked.connect(self.accept)
        form.where.textEdited.connect(self._edited)
        form.server.textEdited.connect(lambda: setattr(self, "is_server_theirs", False))
        self.search = QTimer(self, singleShot=True, interval=_BEFORE_SEARCH_MS)
        self.search.timeout.connect(self._search)
        self.search.start()
        self.finished.connect(self._stop_searching)
        self.list_games(())
        (form.where if form.name.text() else form.name).setFocus()

    def fill(self, where: Destination) -> None:
        """Show what an invitation says."""
        form = self.form
        form.where.setText(typed := str(where))
        self._typed, self._others[typed] = typed, where.others
        if where.server is not None and where.server != form.server.text().strip():
            # It is shown before it is used, so that nobody dials it unawares.
            form.server.setText(where.server)
            form.server.setCursorPosition(0)
            self.is_server_theirs = True
            self.show_more()

    def list_games(self, found: "Sequence[discovery.Found]") -> None:
        """Fill the list. The field stays, so a list that shifts never changes who is called."""
        games = [(each, line) for each in found if (line := self._line(each))]
        listing, before = self.form.games, self.form.games.count()
        scrolled = listing.verticalScrollBar().value()
        with QSignalBlocker(listing):
            listing.clear()
            for game, line in games:
                self._others[game.where] = game.others
                item = QListWidgetItem(line, listing)
                item.setData(_WHERE, game.where)
        listing.doItemsLayout()
        listing.verticalScrollBar().setValue(scrolled)
        self._mark_chosen()
        count = tr("{n} game found|{n} games found", "", len(games))
        self.form.count.setText(count if games else tr("None found yet"))
        if len(games) != before:
            Announcer.of(self).say(count, passing=True)

    def _search(self) -> None:
        self._browser = browser = discovery.Browser(self)
        browser.changed.connect(lambda: self.list_games(browser.games))

    def _stop_searching(self) -> None:
        self.search.stop()
        if self._browser:
            self._browser.close()
            self._browser = None

    def _edited(self, text: str) -> None:
        is_pasted, self._typed = text[:-1] != self._typed[: len(text) - 1], text
        if is_pasted and is_invitation(text):
            # One that is damaged stays as it is, and Join says why.
            with suppress(InputError):
                self.fill(parse_destination(text))
        self._mark_chosen()

    def _take_chosen(self) -> None:
        for item in self.form.games.selectedItems():
            self.form.where.setText(item.data(_WHERE))

    def _mark_chosen(self) -> None:
        listing = self.form.games
        with QSignalBlocker(listing):
            listing.clearSelection()
            for item in map(listing.item, range(listing.count())):
                if item.data(_WHERE) == self.form.where.text():
                    listing.setCurrentItem(item)

    def _read_the_rest(self) -> None:
        listing = self.form.games
        # Tab puts the cursor on the first game without choosing it.
        if listing.hasFocus() and listing.currentRow() >= 0 and not self.form.where.text():
            listing.currentItem().setSelected(True)
        self.where = self._read(self.form.where, self._parse)
        if self.where.server is not None:
            self.fill(self.where)
        if self.where.way is Way.CODE or self.form.server.text() != self.server:
            self._read_server()

    def _parse(self, text: str) -> Destination:
        if not text.strip():
            raise InputError(tr("Pick a game from the list, or type its code or address."))
        where = parse_destination(text)
        return where._replace(others=where.others or self._others.get(text, ()))

    def _line(self, game: discovery.Found) -> str:
        """How the list has it; not at all if its host is waiting for somebody else."""
        name, address = shown_name(game.name), game.where.rpartition("//")[2]
        if game.is_knavalbattle:
            return tr("{name}, with KNavalBattle, at {address}", name=name, address=address)
        if name:
            return tr("{name}, at {address}", name=name, address=address)
        for ticket, friend in self._friends.items():
            if signs.is_for(game.sign, ticket):
                name = shown_name(friend or Player().name)
                return tr("{name} is waiting for you, at {address}", name=name, address=address)
        return ""
