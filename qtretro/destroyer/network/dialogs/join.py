"""The Join dialog: the games on this network, and a field for a code or an address."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QListWidgetItem, QWidget

from qtretro.core.messages import InputError, tr
from qtretro.core.scores import shown_name
from qtretro.destroyer.network.address import Destination, Way, parse_destination
from qtretro.destroyer.network.dialogs.meeting import MeetingDialog
from qtretro.forms.destroyer_join import Ui_Join
from qtretro.net import discovery
from qtretro.shell.announcer import Announcer
from qtretro.shell.geometry.screens import DIALOG_ROOM

# The dialog is painted first, for the search takes a moment to start.
_BEFORE_SEARCH_MS = 100
_WHERE = Qt.ItemDataRole.UserRole


def check_can_carry_on(where: Destination, opponent: str) -> None:
    if opponent and where.way is Way.KNAVALBATTLE:
        raise InputError(
            tr(
                "Your battle with {name} is unfinished. To play KNavalBattle instead, "
                "choose New Game first.",
                name=opponent,
            )
        )


class JoinDialog(MeetingDialog):
    where: Destination

    def __init__(self, parent: QWidget, name: str, server: str, opponent: str = "") -> None:
        self.form = form = Ui_Join()
        super().__init__(parent, form, name, server, opponent)
        self._opponent = opponent
        self._browser: discovery.Browser | None = None
        if opponent:
            #: Leave the code and the address as they are.
            form.examples.setText(tr("Such as 7-harbour-anchor or 192.168.1.5"))
        if self.sizeHint().width() > DIALOG_ROOM.width():
            form.fields.removeWidget(form.examples)
            form.fields.addWidget(form.examples, 1, 0, 1, 2, Qt.AlignmentFlag.AlignRight)
            form.examples.setWordWrap(self.sizeHint().width() > DIALOG_ROOM.width())
        form.where.setAccessibleDescription(form.examples.text())
        form.games.itemSelectionChanged.connect(self._take_chosen)
        form.games.itemDoubleClicked.connect(self.accept)
        form.where.textEdited.connect(self._mark_chosen)
        self.search = QTimer(self, singleShot=True, interval=_BEFORE_SEARCH_MS)
        self.search.timeout.connect(self._search)
        self.search.start()
        self.finished.connect(self._stop_searching)
        self.list_games(())
        form.where.setFocus()

    def list_games(self, found: "Sequence[discovery.Found]") -> None:
        """Fill the list. The field stays, so a list that shifts never changes who is called."""
        games = [each for each in found if not (self._opponent and each.is_knavalbattle)]
        listing, before = self.form.games, self.form.games.count()
        scrolled = listing.verticalScrollBar().value()
        with QSignalBlocker(listing):
            listing.clear()
            for game in games:
                item = QListWidgetItem(_line(game), listing)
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
        if self.where.way is Way.CODE or self.form.server.text() != self.server:
            self._read_server()

    def _parse(self, text: str) -> Destination:
        if not text.strip():
            raise InputError(tr("Pick a game from the list, or type its code or address."))
        check_can_carry_on(where := parse_destination(text), self._opponent)
        return where


def _line(game: discovery.Found) -> str:
    name, address = shown_name(game.name), game.where.rpartition("//")[2]
    if game.is_knavalbattle:
        return tr("{name}, with KNavalBattle, at {address}", name=name, address=address)
    return tr("{name}, at {address}", name=name, address=address)
