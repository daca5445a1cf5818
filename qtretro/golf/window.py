"""Golf's window, and the commands of the 1991 game."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random, SystemRandom
from typing import Any

from PySide6.QtGui import QActionGroup, QCloseEvent

from qtretro.audio.speaker import Speaker
from qtretro.forms.golf import Ui_Golf
from qtretro.golf.control.hints import Advice
from qtretro.golf.control.keyboard import Keyboard
from qtretro.golf.control.new_game import NewGame
from qtretro.golf.control.presenter import Presenter
from qtretro.golf.control.review import Review
from qtretro.golf.control.round import RoundPlay
from qtretro.golf.options import Back
from qtretro.golf.rules import DRAW, PLAYS, Rules
from qtretro.golf.session import GolfSession
from qtretro.golf.view.accessibility import Accessibility
from qtretro.golf.view.scene import GolfScene
from qtretro.golf.view.title import TITLE_MS, title
from qtretro.shell.dialogs import ask
from qtretro.shell.game.keys import bind
from qtretro.shell.game.window import GameWindow
from qtretro.storage.store import Store

_CREDIT = (
    "After Golf Solitaire 1.00, by Charles A. Hardy of Expert Source Code (1991). "
    "This is a new program, and we are not connected with him."
)


class GolfWindow(GameWindow):
    def __init__(
        self,
        store: Store,
        speaker: Speaker,
        deal: int | None = None,
        rules: Rules | None = None,
        *,
        title_screen: bool = True,
        rng: Random | None = None,
        today: Callable[[], date] = date.today,
    ) -> None:
        super().__init__(store, speaker, "golf")
        self.form = form = Ui_Golf()
        form.setupUi(self)
        self.session = session = GolfSession(store, rng or SystemRandom(), today, deal, rules)
        self.scene = GolfScene(session.game, form.menuStack.actions())
        self.set_scene(self.scene)
        Accessibility(self.stage, self.scene)
        # After the narrator, so that it is asked first.
        Keyboard(self.stage, self.scene.show)
        self.presenter = presenter = Presenter(self, form, session, self.scene)
        self._wire_play()
        self._wire_the_rest()
        self.course = RoundPlay(presenter, NewGame(presenter))
        self.advice = Advice(presenter)
        self.review = Review(presenter)

        resumed = session.game.history.can_undo
        greeting = "Your game is as you left it" if resumed else "Play one rank up or down"
        if deal is None and title_screen and session.options.title_screen:
            deal_out = partial(presenter.catch_up, greeting, deal=True)
            self.scene.show.start(title(session.options), TITLE_MS, deal_out)
        presenter.catch_up(greeting)

    @property
    def wants_sound(self) -> bool:
        return self.session.options.sound

    def reopening(self) -> dict[str, Any]:
        return {"rules": self.session.rules_for_this_run, "title_screen": False}

    def activated(self) -> None:
        self.presenter.show_statistics()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.presenter.dealing.finish()
        self.scene.show.cancel()
        self.advice.stop()
        self.review.stop()
        super().closeEvent(event)

    def _wire_play(self) -> None:
        form, presenter, session = self.form, self.presenter, self.session
        for move, action in zip(PLAYS, form.menuStack.actions(), strict=True):
            presenter.command(action, partial(presenter.play, move))
        presenter.command(form.actionDraw, partial(presenter.play, DRAW), "Space")
        presenter.command(form.actionUndo, partial(self._step, session.undo, "undo"), "Ctrl+Z")
        presenter.command(
            form.actionRedo, partial(self._step, session.redo, "play"), "Ctrl+Shift+Z"
        )
        presenter.command(form.actionRestart, partial(self._step, session.restart, "deal"))
        self.scene.moved.connect(lambda move: presenter.attempt(partial(presenter.play, move)))
        self.scene.refused.connect(presenter.refuse)

    def _wire_the_rest(self) -> None:
        form, presenter, session = self.form, self.presenter, self.session
        presenter.command(form.actionBack, self._pick_back)
        presenter.command(form.actionTop10, self._show_top10)
        presenter.command(form.actionStatistics, self._show_statistics)
        self.scene.statistics_wanted.connect(form.actionStatistics.trigger)
        presenter.command(form.actionClear, self._ask_to_clear)
        presenter.command(form.actionAbout, partial(self.show_about, _CREDIT))
        presenter.command(form.actionRules, self.show_help)
        presenter.command(form.actionContents, partial(self.show_help, "contents"))
        bind(form.actionQuit, "Ctrl+Q")
        form.actionQuit.triggered.connect(self.close)
        presenter.option(form.actionSound, "sound", "Sound")
        presenter.option(form.actionFourColours, "four_colours", "Four-colour suits")
        presenter.option(form.actionTitleScreen, "title_screen", "Title screen")
        group = QActionGroup(self)
        for rules, action in zip(Rules, form.menuRules.actions(), strict=True):
            group.addAction(action).setChecked(rules is session.rules)
            action.triggered.connect(partial(self._choose_rules, rules))

    def _step(self, go: Callable[[], None], sound: str) -> None:
        go()
        self.presenter.sound(sound)
        self.presenter.catch_up()

    def _choose_rules(self, rules: Rules, _checked: bool = True) -> None:
        self.scene.show.skip()
        self.session.choose(rules=rules)
        self.presenter.catch_up(f"{rules.value.title()} rules, from the next deal")

    def _show_top10(self) -> None:
        from qtretro.golf.dialogs.top10 import show_top10

        show_top10(self, self.session)

    def _show_statistics(self) -> None:
        from qtretro.golf.dialogs.statistics import StatisticsDialog

        StatisticsDialog(self, self.session).pop_up()

    def _pick_back(self) -> None:
        from qtretro.golf.dialogs.backs import BacksDialog

        def choose(back: Back) -> None:
            self.session.choose(back=back)
            self.presenter.catch_up()

        BacksDialog(self, self.session.options.back, choose).pop_up()

    def _ask_to_clear(self) -> None:
        rules = self.session.game.setup.rules

        def clear() -> None:
            self.session.clear_statistics(rules)
            self.presenter.catch_up("The statistics are cleared")

        question = f"Clear the statistics for the {rules.value} rules?\nThe Top 10 stays."
        ask(self, "Clear", question, clear)
