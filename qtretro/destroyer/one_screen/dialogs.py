"""The dialog that asks one of two players to look away, and Players: names and Open Sea."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from qtretro.core.messages import InputError, tr
from qtretro.core.scores import stored_name
from qtretro.destroyer.model.match import PLAYERS, UNNAMED, Players, match_leagues, named
from qtretro.destroyer.model.results import DESTROYER
from qtretro.destroyer.play.match_messages import standing
from qtretro.destroyer.session import DestroyerSession
from qtretro.forms.destroyer_hand_over import Ui_HandOver
from qtretro.forms.destroyer_players import Ui_Players
from qtretro.shell.dialogs import Dialog, ask, tell
from qtretro.shell.keyboard.hot_letters import bare_key
from qtretro.shell.records.clear import clear
from qtretro.storage.ledger.jobs import Mark


class HandOverDialog(Dialog):
    """Ready is neither Enter nor Space nor over the right grid: a shot too many must not be it."""

    def __init__(self, parent: QWidget) -> None:
        self.form = form = Ui_HandOver()
        super().__init__(parent, form, child=True)
        bare_key(self, form.ready.text()).activated.connect(self.accept)
        form.ready.clicked.connect(self.accept)
        self.hide()

    def reject(self) -> None:
        """There is no way on but Ready."""

    def show_at(self, centre: QPoint, player: str, other: str) -> None:
        #: A heading, when two share one screen.
        self.form.whose.setText(tr("{player}'s turn", player=player))
        self.form.warning.setText(tr("{player}, look away.", player=other))
        self.show_over(centre)


class PlayersDialog(Dialog):
    def __init__(self, parent: QWidget, session: DestroyerSession) -> None:
        self.form = form = Ui_Players()
        super().__init__(parent, form)
        self.help_page = "destroyer-two-players"
        self._session, self._store = session, session.store
        self._pair = self._store.load(PLAYERS).names
        form.openSea.setChecked(session.options.open_sea)
        self._fields = form.first, form.second
        for field, name in zip(self._fields, named(self._pair).values(), strict=True):
            field.setText(name)
        question = tr("Start a new match? Both players go back to no wins.")
        form.reset.clicked.connect(lambda: ask(self, tr("New Match"), question, self._reset))
        self._show_standing()
        form.first.selectAll()
        form.first.setFocus()

    def accept(self) -> None:
        try:
            pair = tuple(stored_name(field.text()) for field in self._fields)
            if pair[0].casefold() == pair[1].casefold():
                raise InputError(tr("The two players need different names."))
        except InputError as error:
            tell(self, self.windowTitle(), error.text, "warning")
            return
        if pair != (self._pair or UNNAMED):
            self._store.save(PLAYERS, Players(pair))
        self._session.choose(open_sea=self.form.openSea.isChecked())
        super().accept()

    def _reset(self) -> None:
        self.form.ok.setFocus()
        marks = [Mark("cleared", "league", match_leagues(self._pair))]
        clear(self, self._store, DESTROYER, marks, self._show_standing)

    def _show_standing(self) -> None:
        words = standing(self._store.summary(DESTROYER), self._pair)
        self.form.standing.setText(words or tr("Their match has not begun."))
        self.form.reset.setEnabled(bool(words))
