"""A score against par, in golf's words."""

from qtretro.core.messages import tr


def against_par(score: int, par: int) -> str:
    """
    >>> [against_par(score, 5) for score in (0, 3, 4, 5, 6, 7, 9)]
    ['5 under par', 'Eagle', 'Birdie', 'Level par', 'Bogey', 'Double bogey', '4 over par']
    """
    words = {
        #: Golf's own words, from three under par to three over. Use those of your golfers.
        -3: tr("Albatross"),
        -2: tr("Eagle"),
        -1: tr("Birdie"),
        #: Exactly par, which is the Pro's score on the same deal.
        0: tr("Level par"),
        1: tr("Bogey"),
        2: tr("Double bogey"),
        3: tr("Triple bogey"),
    }
    if score - par in words:
        return words[score - par]
    if score < par:
        return tr("{n} under par|{n} under par", "", par - score)
    return tr("{n} over par|{n} over par", "", score - par)


def to_par(over: int) -> str:
    """
    >>> to_par(-2), to_par(0), to_par(3)
    ('-2', 'level', '+3')
    """
    #: In a narrow column: exactly par.
    return f"{over:+}" if over else tr("level")
