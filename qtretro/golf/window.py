"""Golf's window: each command changes the session, and the table catches up."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random, SystemRandom
from typing import Any

from PySide6.QtGui import QAction, QActionGroup, QCloseEvent

from qtretro.core.words import counted
from qtretro.forms.golf import Ui_Golf
from qtretro.golf import shows
from qtretro.golf.dialogs import BacksDialog, StatisticsDialog, top10_dialog
from qtretro.golf.keys import KeyGate
from qtretro.golf.rules import DRAW, PLAYS, Rules
from qtretro.golf.scene import GolfScene
from qtretro.golf.session import Session
from qtretro.shell.about import AboutDialog
from qtretro.shell.actions import bind
from qtretro.shell.dialogs import NameDialog, ask
from qtretro.shell.speaker import Speaker
from qtretro.shell.store import Store
from qtretro.shell.window import GameWindow

_CREDIT = (
    "After Golf Solitaire 1.00, by Charles A. Hardy of Expert Source Code (1991). "
    "This is a new program, and we are not connected with him."
)
_SCALE = (0, 2, 4, 5, 7, 9, 11)
_HIGHEST_STEP = 21


def _pitch(run: int) -> int:
    """Each card of a run is a step up the major scale, in semitones."""
    octave, step = divmod(min(run - 1, _HIGHEST_STEP), len(_SCALE))
    return 12 * octave + _SCALE[step]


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
        self.session = Session(store, rng or SystemRandom(), today, deal, rules)
        keys = form.menuStack.actions()
        commands = (
            *(
                form.actionDraw,
                form.actionUndo,
                form.actionRestart,
                form.actionNew,
                form.actionQuit,
            ),
            *(
                form.actionBack,
                form.actionSound,
                form.actionTop10,
                form.actionClear,
                form.actionAbout,
            ),
        )
        self.scene = GolfScene(self.session.game, keys, commands)
        self.set_scene(self.scene)
        self._wire_commands()
        self._wire_options()
        KeyGate(self.stage, self.scene.show)

        resumed = self.session.game.history.can_undo
        self.catch_up("Your game is as you left it" if resumed else "Play one rank up or down")
        if deal is None and title_screen and self.session.options.title_screen:
            self.scene.show.start(shows.title(self.session.options), shows.TITLE_MS, self._deal_out)

    @property
    def wants_sound(self) -> bool:
        return self.session.options.sound

    def reopening(self) -> dict[str, Any]:
        return {"rules": self.session.rules_for_this_run, "title_screen": False}

    def activated(self) -> None:
        self.scene.statistics.show(self.session.tally(self.session.game.setup.rules))

    def play(self, move: str) -> None:
        if self.attempt(partial(self.session.play, move)):
            game = self.session.game
            self.sound("draw") if move == DRAW else self.sound("play", _pitch(game.run))
            self.catch_up(f"A run of {game.run}" if game.run > 2 else "")
            self._notice_the_end()

    def attempt(self, command: Callable[[], object]) -> bool:
        try:
            command()
        except ValueError as refusal:
            self.refuse(str(refusal))
            return False
        return True

    def refuse(self, why: str) -> None:
        self.sound("refuse")
        self.scene.status.show(self.scene.status.fields, why)

    def sound(self, name: str, semitones: int = 0) -> None:
        if self.wants_sound:
            self.speaker.play(name, semitones)

    def catch_up(self, message: str = "", *, deal: bool = False) -> None:
        game, scene = self.session.game, self.scene
        table, rules = game.table, game.setup.rules
        scene.pack.use(self.session.options)
        scene.catch_up(game, deal=deal)
        self.activated()
        left = f"{counted(table.cards_left, 'card')} left"
        if table.is_won:
            message = f"You won, with {counted(len(table.talon), 'card')} left to draw"
            scene.notice.show("You won!", "&New deals another game")
        elif table.is_lost:
            message = f"Game over: no more plays, and {left}"
            scene.notice.show(
                f"Lost, with {left}", "&Undo takes a move back", "&New deals another game"
            )
        else:
            scene.notice.show()
        variant = "" if rules is Rules.CLASSIC else f", {rules.value}"
        scene.status.show((f"Deal {game.setup.deal}{variant}", left), message)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.scene.show.cancel()
        super().closeEvent(event)

    def _wire_commands(self) -> None:
        form = self.form
        for move, action in zip(PLAYS, form.menuStack.actions(), strict=True):
            self.command(action, partial(self.play, move))
        self.command(form.actionDraw, partial(self.play, DRAW), "Space")
        self.command(form.actionNew, self._new, "F2")
        self.command(form.actionUndo, self._undo, "Ctrl+Z")
        self.command(form.actionRestart, self._restart)
        self.command(form.actionBack, self._choose_back)
        self.command(form.actionTop10, self._show_top10)
        self.command(form.actionStatistics, self._show_statistics)
        self.command(form.actionClear, self._clear)
        self.command(form.actionAbout, self._about)
        self.command(form.actionRules, self.show_help)
        self.command(form.actionContents, partial(self.show_help, "contents"))
        bind(form.actionQuit, "Ctrl+Q")
        form.actionQuit.triggered.connect(self.close)
        self.scene.moved.connect(self.play)
        self.scene.refused.connect(self.refuse)
        self.scene.statistics_wanted.connect(form.actionStatistics.trigger)

    def command(self, action: QAction, run: Callable[[], object], *keys: str) -> None:
        def triggered() -> None:
            # Reached through the menus during a show. A win gets its name before all else.
            waiting = self.scene.show.is_on and self.session.unnamed
            self.scene.show.skip()
            if not waiting:
                run()

        bind(action, *keys)
        action.triggered.connect(triggered)

    def _wire_options(self) -> None:
        form, options = self.form, self.session.options
        for action, name in (
            (form.actionSound, "sound"),
            (form.actionFourColours, "four_colours"),
            (form.actionTitleScreen, "title_screen"),
        ):
            bind(action)
            action.setChecked(getattr(options, name))
            action.toggled.connect(partial(self._choose, name))
        form.actionSound.toggled.connect(self._sound_switched)
        group = QActionGroup(self)
        for rules, action in zip(Rules, form.menuRules.actions(), strict=True):
            group.addAction(action)
            action.setChecked(rules is self.session.rules)
            self.command(action, partial(self._choose_rules, rules))

    def _choose(self, option: str, value: object) -> None:
        self.session.choose(**{option: value})
        self.scene.pack.use(self.session.options)

    def _choose_rules(self, rules: Rules) -> None:
        self.session.choose(rules=rules)
        self.catch_up(f"{rules.value.title()} rules, from the next deal")

    def _sound_switched(self, on: bool) -> None:
        self.speaker.stop()
        self.scene.show.skip()
        self.catch_up(f"Sound is {'on' if on else 'off'}")

    def _new(self) -> None:
        self.session.new()
        self._deal_out()

    def _deal_out(self) -> None:
        self.sound("deal")
        fresh = not self.session.game.history.can_undo
        self.catch_up(self.scene.status.message if not fresh else "", deal=True)

    def _undo(self) -> None:
        if self.attempt(self.session.undo):
            self.sound("undo")
            self.catch_up()

    def _restart(self) -> None:
        self.session.restart()
        self.sound("deal")
        self.catch_up("The same deal again")

    def _notice_the_end(self) -> None:
        table, options = self.session.game.table, self.session.options
        if table.is_lost:
            self.sound("lose")
        elif table.is_won:
            self.sound("golf-song")
            spare = len(table.talon)
            detail = f"With {counted(spare, 'card')} to spare" if spare else "On the very last card"
            parade = shows.victory(options, detail)
            self.scene.show.start(parade, self.speaker.duration("golf-song"), self._ask_name)

    def _ask_name(self) -> None:
        self.speaker.stop()
        if win := self.session.unnamed:
            praise = f"Your win on deal {win.deal} makes the Top 10!"
            dialog = NameDialog(self, praise, win.name)
            dialog.finished.connect(lambda: self.session.name_win(dialog.name))
            dialog.pop_up()

    def _choose_back(self) -> None:
        BacksDialog(self, self.session.options.back, partial(self._choose, "back")).pop_up()

    def _show_top10(self) -> None:
        top10_dialog(self, self.session, self.session.game.id).pop_up()

    def _show_statistics(self) -> None:
        StatisticsDialog(self, self.session).pop_up()

    def _clear(self) -> None:
        rules = self.session.game.setup.rules

        def clear() -> None:
            self.session.clear_statistics(rules)
            self.catch_up("The statistics are cleared")

        question = f"Clear the statistics for the {rules.value} rules? The Top 10 stays."
        ask(self, "Clear", question, clear)

    def _about(self) -> None:
        AboutDialog(self, _CREDIT).pop_up()
