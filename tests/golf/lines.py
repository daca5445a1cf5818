"""Games whose outcome is known from outside this program."""

WIN_ON_2 = "3d221d644d7436d5d1d1d6772346d217dd55dd5d645dd313d27"
LOSS_ON_1 = "d4d5153331dddd5dd1d14575ddd17774d7d646463d6d6"

DEAL_1 = """\
Talon: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
Foundations: TH
JD 5H KH AS 4H
2D KD 3H AH AC
9H KC 2S 3C 4D
JC 9S KS 4C 7S
5D 5S 9D 5C 3S
7H AD QD TS TD
7C QC JS QH 4S
"""

ROUT_ON_1 = "d" * 16 + "4"
"""The last card to be drawn is 6H, on which only 7S plays. That leaves 34."""

DAILY_DEAL, DAILY_WIN = 1262637732, "2751d11465463d523753d3d463d7dd22651467ddd4ddd127"
"""Of 25 December 2026. It leaves three cards to draw."""
