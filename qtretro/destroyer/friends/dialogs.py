"""Friends and Battles. It reads only what is stored, until the player picks a battle to play."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QPushButton

from qtretro.core.messages import tr
from qtretro.destroyer.friends.model import Entry, OpenBattle, entries
from qtretro.destroyer.model.friends import FRIENDS, friend_league
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.model.scoring import shots_of
from qtretro.destroyer.play.chat_lines import show_lines
from qtretro.destroyer.play.part import PlayWindow
from qtretro.destroyer.play.ways import Way
from qtretro.forms.destroyer_friends import Ui_Friends
from qtretro.shell.dialogs import Dialog, ask
from qtretro.shell.figures import figure
from qtretro.shell.fitting import TABLE_ROOM
from qtretro.shell.records.tables import fill_table, right, spread_columns
from qtretro.storage.chat import ChatLog

_LINES, _NOTE_WIDTH = 7, 440


def _progress(battle: OpenBattle) -> str:
    shots = shots_of(battle.game.battle) if battle.game.battle else 0
    if not shots:
        #: Kinds of battle with a friend. In a live one both are at their computers at once.
        return tr("By mail") if battle.by_mail else tr("Live")
    if battle.by_mail:
        #: {n} is how many the player has fired so far.
        return tr("By mail, {n} shot|By mail, {n} shots", "", shots)
    return tr("Live, {n} shot|Live, {n} shots", "", shots)


def _move(battle: OpenBattle) -> str:
    if battle.game.owes_mail:
        #: In a narrow column, under "Whose move": a message is ready to be sent to the friend.
        return tr("Yours, to send")
    #: In a narrow column, under "Whose move".
    return tr("Your move") if battle.move is Side.PLAYER else tr("Their move")


class FriendsDialog(Dialog):
    def __init__(self, window: PlayWindow, ways: Sequence[Way]) -> None:
        self.form = form = Ui_Friends()
        super().__init__(window, form)
        self.help_page = "destroyer-friends"
        self._session, self._store, self._commands = window.session, window.store, window.commands
        self._ways = {way.by_mail: way for way in ways}
        self._entries: list[Entry] = []
        self._shown: list[Sequence[str]] = []
        form.listing.setFixedWidth(TABLE_ROOM)
        form.empty.setFixedWidth(_NOTE_WIDTH)
        form.table.currentItemChanged.connect(self._show_choice)
        form.table.itemDoubleClicked.connect(lambda: self._default.click())
        form.carryOn.clicked.connect(self._carry_on)
        form.live.clicked.connect(lambda: self._begin(by_mail=False))
        form.mail.clicked.connect(lambda: self._begin(by_mail=True))
        form.abandon.clicked.connect(self._ask_to_abandon)
        form.forget.clicked.connect(self._ask_to_forget)
        form.help.clicked.connect(self.show_help)
        self._meetings = {form.invite: window.form.actionHost, form.join: window.form.actionJoin}
        for button, action in self._meetings.items():
            button.clicked.connect(self.accept)
            button.clicked.connect(action.trigger)
        # A friend who is on the line may move or speak while this is open.
        self._news = window.state.changed
        self._news.connect(self._refresh)
        self.finished.connect(lambda: self._news.disconnect(self._refresh))
        self._refresh()
        (form.table if self._entries else self._default).setFocus()

    @property
    def chosen(self) -> Entry | None:
        row = self.form.table.currentIndex().row()
        return self._entries[row] if 0 <= row < len(self._entries) else None

    @property
    def _default(self) -> QPushButton:
        form = self.form
        offers = (form.carryOn, form.live, form.mail) if self._entries else (form.invite,)
        return next((each for each in offers if each.isEnabled()), form.shut)

    def _read(self) -> list[Entry]:
        battles = (
            OpenBattle(game, by_mail, move)
            for game in self._session.with_friends()
            for by_mail, way in self._ways.items()
            if (move := way.whose_move(game))
        )
        return entries(self._store.load(FRIENDS), battles)

    def _cells(self, entry: Entry) -> Sequence[str]:
        score = self._session.summary.totals(friend_league(entry.friend))
        figures = (figure(score.won), figure(score.lost)) if entry.friend else ("", "")
        battle = (_progress(entry.battle), _move(entry.battle)) if entry.battle else ("", "")
        return entry.name, *figures, *battle

    def _refresh(self) -> None:
        """Show what is stored now. The choice stays with its battle, or else with its friend."""
        form, was = self.form, self.chosen or Entry("", "")
        self._entries = listed = self._read()
        form.listing.setVisible(bool(listed))
        form.empty.setVisible(not listed)
        self.setAccessibleDescription("" if listed else form.empty.text())
        if (rows := list(map(self._cells, listed))) != self._shown:
            self._shown = rows
            #: Headings, over numbers of battles with one friend.
            score = right(tr("You won")), right(tr("They won"))
            headings = tr("Friend"), *score, tr("Battle under way"), tr("Whose move")
            fill_table(form.table, headings, rows, _LINES)
            spread_columns(form.table, TABLE_ROOM)
        likeness = [
            (bool(was.game_id) and each.game_id == was.game_id, each.friend == was.friend != "")
            for each in listed
        ]
        if listed and (item := form.table.topLevelItem(likeness.index(max(likeness)))):
            form.table.setCurrentItem(item)
        self._show_choice()

    def _show_choice(self) -> None:
        form = self.form
        friend, name, battle = self.chosen or Entry("", "")
        form.carryOn.setEnabled(bool(battle))
        form.abandon.setEnabled(bool(battle and self._way(battle).may_abandon(battle.game)))
        for by_mail, button in (False, form.live), (True, form.mail):
            way = self._ways.get(by_mail)
            button.setEnabled(bool(friend and way and way.can_begin(friend)))
        form.forget.setEnabled(bool(friend))
        for button, action in self._meetings.items():
            button.setEnabled(action.isEnabled())
        self._default.setDefault(True)
        show_lines(form.chat, ChatLog(self._store.database, friend).lines(), name)

    def _way(self, battle: OpenBattle) -> Way:
        return self._ways[battle.by_mail]

    def _battles(self, is_wanted: Callable[[Entry], bool]) -> list[OpenBattle]:
        """As they are stored now, for another copy of the program may have played on."""
        return [each.battle for each in self._read() if each.battle and is_wanted(each)]

    def _carry_on(self) -> None:
        chosen = self.chosen
        for battle in self._battles(lambda each: bool(chosen and each.game_id == chosen.game_id)):
            self.accept()
            self._commands.run(partial(self._way(battle).carry_on, battle.game))
            return
        self._refresh()

    def _begin(self, *, by_mail: bool) -> None:
        if chosen := self.chosen:
            self.accept()
            self._commands.run(partial(self._ways[by_mail].begin, chosen.friend))

    def _ask_to_abandon(self) -> None:
        if not (chosen := self.chosen):
            return
        question = tr(
            "Close this battle as abandoned? It counts for neither of you, unless you later learn "
            "how it ended."
        )

        def abandon() -> None:
            for battle in self._battles(lambda each: each.game_id == chosen.game_id):
                if self._way(battle).may_abandon(battle.game):
                    self._way(battle).abandon(battle.game)

        #: The title of the question whether to stop waiting for a friend's move.
        self._ask(tr("Abandon"), question, abandon)

    def _ask_to_forget(self) -> None:
        if not (chosen := self.chosen):
            return
        friend = chosen.friend
        question: str = tr(
            "Forget {player}? Your chat is deleted, and you will need Invite and Join to meet "
            "again. Your past battles stay in History.",
            player=chosen.name,
        )
        theirs = self._battles(lambda each: each.friend == friend)
        if battles := sum(each.game.is_under_way for each in theirs):
            loss = tr(
                "{n} battle under way will be closed as abandoned.|"
                "{n} battles under way will be closed as abandoned.",
                "",
                battles,
            )
            question = "\n\n".join((question, loss))

        def forget() -> None:
            for way in self._ways.values():
                way.forget(friend)
            for battle in self._battles(lambda each: each.friend == friend):
                self._way(battle).abandon(battle.game)
            ChatLog(self._store.database, friend).forget()
            self._store.save_games()
            self._store.update(FRIENDS, lambda old: old.without(friend))

        self._ask(tr("Forget a Friend"), question, forget)

    def _ask(self, title: str, question: str, change: Callable[[], None]) -> None:
        def carry_out() -> None:
            self._commands.run(change)
            self._refresh()
            (self.form.table if self._entries else self._default).setFocus()

        ask(self, title, question, carry_out)
