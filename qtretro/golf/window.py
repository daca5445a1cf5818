"""Golf's window, which puts the parts together."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random, SystemRandom
from typing import Any

from PySide6.QtGui import QAction, QCloseEvent

from qtretro.audio.speaker import Speaker
from qtretro.core.messages import IllegalMove, tr
from qtretro.forms.golf import Ui_Golf
from qtretro.golf.daily.controller import Daily
from qtretro.golf.model.cards import Card
from qtretro.golf.model.game import Game
from qtretro.golf.model.rules import Rules, rank_name
from qtretro.golf.play.background import Background
from qtretro.golf.play.keyboard import Keyboard
from qtretro.golf.play.letters import translate_keys
from qtretro.golf.play.moves import Moves
from qtretro.golf.play.new_game import NewGame
from qtretro.golf.play.options import Menus
from qtretro.golf.play.par import Verdicts
from qtretro.golf.play.presenter import Phase, Presenter
from qtretro.golf.play.title import TITLE_MS, title
from qtretro.golf.records.controller import PastGames
from qtretro.golf.review.feature import Bookmark, Review
from qtretro.golf.review.hint import Hints
from qtretro.golf.review.perfect_play import Caddie
from qtretro.golf.round.controller import RoundPlay
from qtretro.golf.session import GolfSession
from qtretro.golf.view.accessibility import Accessibility
from qtretro.golf.view.scene import GolfScene
from qtretro.shell.game.keys import bind
from qtretro.shell.game.today import local_date
from qtretro.shell.game.window import GameWindow
from qtretro.storage.store import Store


class GolfWindow(GameWindow):
    def __init__(
        self,
        store: Store,
        speaker: Speaker,
        deal: int | None = None,
        rules: Rules | None = None,
        *,
        game: Game | None = None,
        review: Bookmark | None = None,
        title_screen: bool = True,
        rng: Random | None = None,
        today: Callable[[], date] = local_date,
    ) -> None:
        session = GolfSession(store, rng or SystemRandom(), today, deal, rules, game)
        super().__init__(session, speaker, "golf")
        self.session, self.form = session, Ui_Golf()
        self.form.setupUi(self)
        translate_keys(self.findChildren(QAction))
        self.scene = GolfScene(session.game, self.form.menuStack.actions())
        credit = tr(
            "After Golf Solitaire 1.00, by Charles A. Hardy of Expert Source Code (1991). "
            "This is a new program, and we are not connected with him."
        )
        self.set_scene(self.scene, self.form, credit)
        self.presenter = Presenter(session, self.scene, self.commands, self.form)
        Accessibility(self.stage, self.scene)
        # After that, so that it is asked first.
        Keyboard(self.stage, self.presenter)
        self._wire()
        self._greet(with_title=deal is None and title_screen and session.options.title_screen)
        if review and session.game == game:
            self.review.open(review)

    def reopening(self) -> dict[str, Any]:
        return {
            "rules": self.session.rules_for_this_run,
            "game": self.session.game,
            "review": self.review.bookmark,
            "title_screen": False,
        }

    def activated(self) -> None:
        super().activated()
        self.presenter.render()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.new_game.dealing.finish()
        self.scene.show.cancel()
        self.hints.stop()
        self.caddie.stop()
        self.review.stop()
        self.background.stop()
        super().closeEvent(event)

    def _wire(self) -> None:
        session, presenter, sound = self.session, self.presenter, self.sound
        commands, form, scene = self.commands, self.form, self.scene
        self.moves = Moves(self, session, presenter, sound)
        self.new_game = NewGame(self, session, presenter, sound)
        self.hints = Hints(session, presenter)
        self.caddie = Caddie(self, session, presenter, sound, self.moves)
        self.review = Review(self, session, presenter)
        self.background = background = Background(self)
        background.add(Verdicts(session, presenter).next_job)
        presenter.started_afresh.connect(background.wake)
        self.round = RoundPlay(self, session, presenter, sound, self.new_game, background)
        self.daily = Daily(self, session, presenter, self.new_game, background)
        self.past = PastGames(self, session, presenter, self.new_game, self.review, background)
        playing = self.moves, self.new_game, self.hints, self.caddie, self.review
        # Before the option itself, which shows the table.
        form.actionCardsGone.triggered.connect(presenter.forget_pile)
        for part in (*playing, self.round, self.daily, self.past):
            part.wire(commands, form)
        # Last, for a par matters more than a review that may never be asked for.
        background.add(self.review.next_job)
        Menus(self, session, presenter).wire(commands, self.options, form)
        commands.make_way = self._make_way
        bind(form.actionQuit, "Ctrl+Q")
        form.actionQuit.triggered.connect(self.close)
        scene.moved.connect(lambda move: commands.run(partial(self.moves.play, move)))
        scene.covered_card_pressed.connect(lambda card: commands.run(partial(_refuse, card)))
        scene.pile_pressed.connect(presenter.press_pile)
        scene.chart_pressed.connect(self.review.go_to)
        scene.statistics_wanted.connect(form.actionStatistics.trigger)

    def _make_way(self) -> bool:
        # The menus can be reached during the song. A win gets its name before all else.
        is_to_be_named = self.presenter.phase is Phase.VICTORY and self.session.unnamed
        self.presenter.stop_watching()
        self.new_game.dealing.finish()
        return not is_to_be_named

    def _greet(self, *, with_title: bool) -> None:
        greeting = self.presenter.greeting
        if with_title:
            deal_out = partial(self.presenter.show, greeting, deal=True)
            self.presenter.cover(Phase.TITLE, title(self.session.options), TITLE_MS, deal_out)
        self.presenter.show(greeting)


def _refuse(card: Card) -> None:
    raise IllegalMove(tr("The {rank} is covered", rank=rank_name(card)))
