"""All that differs between the kinds of opponent. Ask here, and do not test `Against`."""

from qtretro.core.messages import tr
from qtretro.destroyer.model.match import Pair, named
from qtretro.destroyer.model.rules import Against, Rules, Side


class Opponent:
    is_computer = False
    """Whether Advice applies."""
    is_paced = False
    """Whether this machine fires its shots, at the chosen Pace."""
    has_skill = False
    """Whether it plays at the chosen Skill, so that its battles count in the player's records."""
    fires_back = True
    needs_fleet = True
    """Whether the player has a fleet too."""
    decides = True
    """Whether the end of the battle is the end of the game."""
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
    is_computer = is_paced = has_skill = True

    def titles(self, pair: Pair) -> dict[Side, str]:
        return {Side.PLAYER: tr("Your fleet"), Side.ENEMY: tr("Computer's fleet")}


class _Target(Opponent):
    is_computer, fires_back, needs_fleet = True, False, False

    def names(self, pair: Pair) -> dict[Side, str]:
        """Only a friend's shots, in Review, are told by name."""
        return named(pair) if pair else {}

    def titles(self, pair: Pair) -> dict[Side, str]:
        return {Side.PLAYER: tr("Battle of the day"), Side.ENEMY: tr("The day's fleet")}


class _Challenge(_Target):
    def titles(self, pair: Pair) -> dict[Side, str]:
        #: The titles of the two sides when a friend has sent a fleet to sink. Keep them short.
        return {Side.PLAYER: tr("Challenge"), Side.ENEMY: tr("The hidden fleet")}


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


class _Mail(_Remote):
    is_checked, is_paced = False, True

    def names(self, pair: Pair) -> dict[Side, str]:
        return self.others(pair)

    def titles(self, pair: Pair) -> dict[Side, str]:
        #: A grid's title. Keep it short.
        return super().titles(pair) | ({} if pair else {Side.ENEMY: tr("Your friend's fleet")})

    def caveat(self) -> str:
        #: In the status line: the battle is played by exchanging messages.
        return tr("By mail")


class _Hunt(_Mail):
    fires_back = decides = False


_OPPONENTS = {
    Against.COMPUTER: _Computer(),
    Against.SAME_SCREEN: _SameScreen(),
    Against.TARGET: _Target(),
    Against.REMOTE: _Remote(),
    Against.KNAVALBATTLE: _KNavalBattle(),
    Against.MAIL: _Mail(),
    Against.HUNT: _Hunt(),
    Against.CHALLENGE: _Challenge(),
}


def opponent_of(rules: Rules) -> Opponent:
    return _OPPONENTS[rules.against]
