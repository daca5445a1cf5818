"""The languages on offer: English, and each that has a compiled translation."""

from collections.abc import Iterable

from qtretro.core.resources import RESOURCES

ENGLISH = "en"
TRANSLATIONS = RESOURCES / "translations"


def languages() -> list[str]:
    return [ENGLISH, *sorted({file.stem for file in TRANSLATIONS.glob("*.qm")} - {ENGLISH})]


def first_offered(wishes: Iterable[str]) -> str:
    """A region has its language's translation, unless there is one of its own such as pt_BR.

    >>> first_offered(["tlh", "en-GB", "de"]), first_offered([])
    ('en', 'en')
    """
    offered = languages()
    codes = (code for wish in wishes for code in (wish.replace("-", "_"), wish.split("-")[0]))
    return next((code for code in codes if code in offered), ENGLISH)
