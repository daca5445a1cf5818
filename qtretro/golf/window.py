"""Golf's window, and the commands of the 1991 game."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random, SystemRandom
from typing import Any

from PySide6.QtGui import QActionGroup, QCloseEvent

from qtretro.forms.golf import Ui_Golf
from qtretro.golf import shows
from qtretro.golf.advice import Advice
from qtretro.golf.course import Course
from qtretro.golf.dealer import Dealer
from qtretro.golf.keys import KeyGate
from qtretro.golf.narrator import Narrator
from qtretro.golf.options import Back
from qtretro.golf.review import Review
from qtretro.golf.rules import DRAW, PLAYS, Rules
from qtretro.golf.scene import GolfScene
from qtretro.golf.session import Session
from qtretro.golf.steward import Steward
from qtretro.shell.actions import bind
from qtretro.shell.dialogs import ask
from qtretro.shell.speaker import Speaker
from qtretro.shell.store import Store
from qtretro.shell.window import GameWindow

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
        self.session = session = Session(store, rng or SystemRandom(), today, deal, rules)
        self.scene = GolfScene(session.game, form.menuStack.actions())
        self.set_scene(self.scene)
        Narrator(self.stage, self.scene)
        # After the narrator, so that it is asked first.
        KeyGate(self.stage, self.scene.show)
        self.steward = steward = Steward(self, form, session, self.scene)
        self._wire_play()
        self._wire_the_rest()
        self.course = Course(steward, Dealer(steward))
        self.advice = Advice(steward)
        self.review = Review(steward)

        resumed = session.game.history.can_undo
        greeting = "Your game is as you left it" if resumed else "Play one rank up or down"
        if deal is None and title_screen and session.options.title_screen:
            deal_out = partial(steward.catch_up, greeting, deal=True)
            self.scene.show.start(shows.title(session.options), shows.TITLE_MS, deal_out)
        steward.catch_up(greeting)

    @property
    def wants_sound(self) -> bool:
        return self.session.options.sound

    def reopening(self) -> dict[str, Any]:
        return {"rules": self.session.rules_for_this_run, "title_screen": False}

    def activated(self) -> None:
        self.steward.show_statistics()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.steward.dealing.finish()
        self.scene.show.cancel()
        self.advice.stop()
        self.review.stop()
        super().closeEvent(event)

    def _wire_play(self) -> None:
        form, steward, session = self.form, self.steward, self.session
        for move, action in zip(PLAYS, form.menuStack.actions(), strict=True):
            steward.command(action, partial(steward.play, move))
        steward.command(form.actionDraw, partial(steward.play, DRAW), "Space")
        steward.command(form.actionUndo, partial(self._step, session.undo, "undo"), "Ctrl+Z")
        steward.command(form.actionRedo, partial(self._step, session.redo, "play"), "Ctrl+Shift+Z")
        steward.command(form.actionRestart, partial(self._step, session.restart, "deal"))
        self.scene.moved.connect(lambda move: steward.attempt(partial(steward.play, move)))
        self.scene.refused.connect(steward.refuse)

    def _wire_the_rest(self) -> None:
        form, steward, session = self.form, self.steward, self.session
        steward.command(form.actionBack, self._pick_back)
        steward.command(form.actionTop10, self._show_top10)
        steward.command(form.actionStatistics, self._show_statistics)
        self.scene.statistics_wanted.connect(form.actionStatistics.trigger)
        steward.command(form.actionClear, self._ask_to_clear)
        steward.command(form.actionAbout, partial(self.show_about, _CREDIT))
        steward.command(form.actionRules, self.show_help)
        steward.command(form.actionContents, partial(self.show_help, "contents"))
        bind(form.actionQuit, "Ctrl+Q")
        form.actionQuit.triggered.connect(self.close)
        steward.option(form.actionSound, "sound", "Sound")
        steward.option(form.actionFourColours, "four_colours", "Four-colour suits")
        steward.option(form.actionTitleScreen, "title_screen", "Title screen")
        group = QActionGroup(self)
        for rules, action in zip(Rules, form.menuRules.actions(), strict=True):
            group.addAction(action).setChecked(rules is session.rules)
            action.triggered.connect(partial(self._choose_rules, rules))

    def _step(self, go: Callable[[], None], sound: str) -> None:
        go()
        self.steward.sound(sound)
        self.steward.catch_up()

    def _choose_rules(self, rules: Rules, _checked: bool = True) -> None:
        self.scene.show.skip()
        self.session.choose(rules=rules)
        self.steward.catch_up(f"{rules.value.title()} rules, from the next deal")

    def _show_top10(self) -> None:
        from qtretro.golf.dialogs import show_top10

        show_top10(self, self.session)

    def _show_statistics(self) -> None:
        from qtretro.golf.dialogs import StatisticsDialog

        StatisticsDialog(self, self.session).pop_up()

    def _pick_back(self) -> None:
        from qtretro.golf.dialogs import BacksDialog

        def choose(back: Back) -> None:
            self.session.choose(back=back)
            self.steward.catch_up()

        BacksDialog(self, self.session.options.back, choose).pop_up()

    def _ask_to_clear(self) -> None:
        rules = self.session.game.setup.rules

        def clear() -> None:
            self.session.clear_statistics(rules)
            self.steward.catch_up("The statistics are cleared")

        question = f"Clear the statistics for the {rules.value} rules?\nThe Top 10 stays."
        ask(self, "Clear", question, clear)
