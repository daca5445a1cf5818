"""A score against par, in golf's words."""

from qtretro.core.messages import tr


def against_par(score: int, par: int) -> str:
    """
    >>> [against_par(score, 5) for score in (0, 3, 4, 5, 6, 7, 9)]
    ['5 under par', 'Eagle', 'Birdie', 'Level par', 'Bogey', 'Double bogey', '4 over par']
    """
    words = {
        -3: tr("Albatross"),
        -2: tr("Eagle"),
        -1: tr("Birdie"),
        0: tr("Level par"),
        1: tr("Bogey"),
        2: tr("Double bogey"),
        3: tr("Triple bogey"),
    }
    if score - par in words:
        return words[score - par]
    if score < par:
        return tr("{strokes} under par", strokes=par - score)
    return tr("{strokes} over par", strokes=score - par)
