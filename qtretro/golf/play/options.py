"""The options, and the commands that open a dialog of records or backs."""

from PySide6.QtWidgets import QWidget

from qtretro.forms.golf import Ui_Golf
from qtretro.golf.model.difficulty import Difficulty
from qtretro.golf.model.options import Back
from qtretro.golf.model.rules import Rules
from qtretro.golf.play import difficulty_messages
from qtretro.golf.play.presenter import Presenter
from qtretro.golf.session import GolfSession
from qtretro.golf.view import messages
from qtretro.golf.view.indices import ENGLISH, local_indices
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.keys import bind
from qtretro.shell.game.options_menu import OptionsMenu


class Menus:
    def __init__(self, parent: QWidget, session: GolfSession, presenter: Presenter) -> None:
        self._parent, self._session, self._presenter = parent, session, presenter

    def wire(self, commands: Commands, options: OptionsMenu, form: Ui_Golf) -> None:
        commands.add(form.actionBack, self._pick_back)
        commands.add(form.actionTop10, self._show_top10)
        commands.add(form.actionBestRounds, self._show_best_rounds)
        commands.add(form.actionStatistics, self._show_statistics)
        options.switch("sound", form.actionSound)
        options.switch("four_colours", form.actionFourColours)
        options.switch("local_letters", form.actionLocalLetters)
        form.actionLocalLetters.setVisible(local_indices() != ENGLISH)
        options.switch("title_screen", form.actionTitleScreen)
        options.switch("can_i_win", form.actionCanIWin)
        options.switch("cards_gone", form.actionCardsGone)
        levels = form.actionAny, form.actionWinnable, form.actionEasy, form.actionHard
        options.choice("difficulty", dict(zip(Difficulty, levels, strict=True)))
        bind(form.actionWinnable, "Ctrl+E")
        options.choice("rules", dict(zip(Rules, form.menuRules.actions(), strict=True)))
        options.chosen.connect(lambda name: self._confirm(name))

    def _confirm(self, name: str) -> None:
        # Only that one changes what is to be worked out. The rest leave a hint or a review up.
        tell = self._presenter.show if name == "can_i_win" else self._presenter.say
        if isinstance(value := self._session.option(name), Difficulty):
            tell(difficulty_messages.chosen(value))
        else:
            tell(messages.option_chosen(name, value))

    def _show_top10(self) -> None:
        from qtretro.golf.records.top10 import show_top10

        show_top10(self._parent, self._session)

    def _show_best_rounds(self) -> None:
        from qtretro.golf.records.top10 import show_best_rounds

        show_best_rounds(self._parent, self._session)

    def _show_statistics(self) -> None:
        from qtretro.golf.records.statistics import StatisticsDialog

        StatisticsDialog(self._parent, [self._session.tally(rules) for rules in Rules]).pop_up()

    def _pick_back(self) -> None:
        from qtretro.golf.play.dialogs import BacksDialog

        def choose(back: Back) -> None:
            self._session.choose(back=back)
            self._presenter.show()

        BacksDialog(self._parent, self._session.options.back, choose).pop_up()
