"""All that differs between the kinds of opponent. Ask here, and do not test `Against`."""

from qtretro.core.messages import tr
from qtretro.destroyer.model.match import Pair, named
from qtretro.destroyer.model.rules import Against, Rules, Side


class Opponent:
    is_computer = False
    """Whether Pace and Advice apply."""
    has_skill = False
    """Whether it plays at the chosen Skill, so that its battles count in the player's records."""
    fires_back = True
    """If not, the player has no fleet."""
    shares_screen = False
    is_elsewhere = False
    """Whether it plays at another machine."""
    is_checked = False
    """Whether it seals its fleet, by which its answers are checked at the end."""
    may_fire_at_known_water = False

    def names(self, pair: Pair) -> dict[Side, str]:
        """What messages call the two sides. With none they say "you" and "I"."""
        return {} if self.is_computer else named(pair)

    def others(self, pair: Pair) -> dict[Side, str]:
        """The `names`, less that of a player who has the screen to themselves, and is "you"."""
        return {Side.ENEMY: named(pair)[Side.ENEMY]} if self.is_elsewhere else self.names(pair)

    def titles(self, pair: Pair) -> dict[Side, str]:
        """The caption over each side's grid."""
        return {
            #: A grid's title. Keep it short.
            side: tr("{player}'s fleet", player=name)
            for side, name in named(pair).items()
        }

    def caveat(self) -> str:
        """What the player should be told throughout the battle."""
        return ""


class _Computer(Opponent):
    is_computer = has_skill = True

    def titles(self, pair: Pair) -> dict[Side, str]:
        return {Side.PLAYER: tr("Your fleet"), Side.ENEMY: tr("Computer's fleet")}


class _Target(Opponent):
    is_computer, fires_back = True, False

    def titles(self, pair: Pair) -> dict[Side, str]:
        return {Side.PLAYER: tr("Battle of the day"), Side.ENEMY: tr("The day's fleet")}


class _SameScreen(Opponent):
    shares_screen = True


class _Remote(Opponent):
    is_elsewhere = is_checked = True

    def titles(self, pair: Pair) -> dict[Side, str]:
        return super().titles(pair) | {Side.PLAYER: tr("Your fleet")}


class _KNavalBattle(_Remote):
    is_checked, may_fire_at_known_water = False, True

    def caveat(self) -> str:
        return tr("Not encrypted or checked")


_OPPONENTS = {
    Against.COMPUTER: _Computer(),
    Against.SAME_SCREEN: _SameScreen(),
    Against.TARGET: _Target(),
    Against.REMOTE: _Remote(),
    Against.KNAVALBATTLE: _KNavalBattle(),
}


def opponent_of(rules: Rules) -> Opponent:
    return _OPPONENTS[rules.against]
