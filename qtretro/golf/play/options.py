"""The switches and choices of the menus."""

from qtretro.golf.model.difficulty import Difficulty
from qtretro.golf.model.rules import Rules
from qtretro.golf.play import difficulty_messages
from qtretro.golf.play.part import GolfFeature
from qtretro.golf.view import messages
from qtretro.golf.view.indices import ENGLISH, local_indices
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.keys import bind


class OptionCommands(GolfFeature):
    def add_commands(self, commands: Commands) -> None:
        form, options = self._form, self._window.options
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
        if name == "cards_gone":
            self._state.release_pile()
        # Only that one changes what is to be worked out. The rest leave a hint or a review up.
        tell = self._state.show_game if name == "can_i_win" else self._state.say
        if isinstance(value := self._session.option(name), Difficulty):
            tell(difficulty_messages.chosen(value))
        else:
            tell(messages.option_chosen(name, value))
