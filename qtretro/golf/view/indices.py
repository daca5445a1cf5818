"""The indices in the corners of the cards, of which a language may have its own."""

from qtretro.core.messages import tr
from qtretro.golf.model.options import Options

Indices = tuple[str, ...]
"""One for each rank, from ace to king."""

ENGLISH: Indices = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
DRAWN: Indices = (*ENGLISH, "B", "D", "R", "T", "V", "Д")
"""Every index, in the order of resources/cards/ranks.xpm."""

_CYRILLIC_AS_LATIN = str.maketrans("АВКТ", "ABKT")


def local_indices() -> Indices:
    """The language's own, with the English letter for any that is not drawn."""
    #: The letters on your language's playing cards. These can be shown: A B D J K Q R T V В Д К Т.
    given = tr("A J Q K", "card indices: ace, jack, queen, king")
    letters = given.translate(_CYRILLIC_AS_LATIN).split()
    if len(letters) != 4:
        return ENGLISH
    wanted = letters[0], *ENGLISH[1:-3], *letters[1:]
    result = tuple(own if own in DRAWN else ENGLISH[at] for at, own in enumerate(wanted))
    # Two ranks must never look alike.
    return result if len(set(result)) == len(ENGLISH) else ENGLISH


def chosen_indices(options: Options) -> Indices:
    return local_indices() if options.local_letters else ENGLISH
