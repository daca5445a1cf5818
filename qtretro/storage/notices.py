"""What the store has to tell the player. Each thing is said once, until it has been put right."""

from collections.abc import Callable
from typing import NamedTuple

from qtretro.core.messages import Text, tr
from qtretro.storage.files import reason

_GONE = "games are gone"


class Losses(NamedTuple):
    """The games that could not be saved from a damaged file. None if they cannot be counted."""

    finished: int | None
    under_way: int | None


def _losses(lost: Losses) -> list[str]:
    if lost.finished is None:
        said: list[str] = [tr("Any game that is newer than the last backup may be lost.")]
    elif lost.finished:
        said = [tr("{n} finished game is lost.|{n} finished games are lost.", "", lost.finished)]
    else:
        said = [tr("No finished game is lost.")]
    if count := lost.under_way:
        said.append(tr("{n} game under way is lost.|{n} games under way are lost.", "", count))
    return said if lost.finished == 0 else [*said, _still_there()]


def _still_there() -> str:
    return tr("Your statistics and Top 10s are not affected.")


class Notices:
    def __init__(self, added: Callable[[], None]) -> None:
        self._added = added
        self._topics: set[object] = set()
        self._untold: list[tuple[str, ...]] = []
        self._unsaved: set[object] = set()

    def add(self, *sentences: str, topic: object = None) -> None:
        if (topic or sentences) not in self._topics:
            self._topics.add(topic or sentences)
            self._untold.append(sentences)
            self._added()

    def take(self) -> list[str]:
        untold, self._untold = self._untold, []
        # The store is opened before the language that it holds is known.
        return [" ".join(s.again() if isinstance(s, Text) else s for s in each) for each in untold]

    def cannot_read(self, place: object, error: OSError) -> None:
        self.add(
            tr("Could not read {place}: {cause}.", place=place, cause=reason(error)), topic=place
        )

    def cannot_save(self, place: object, error: OSError) -> None:
        text = tr(
            "Cannot save to {place}: {cause}. You can play on, and qtretro will keep trying. To be "
            "sure of your new scores, open Records and choose Export before you quit.",
            place=place,
            cause=reason(error),
        )
        self._unsaved.add(place)
        self.add(text, topic="saving")

    def saved(self, place: object) -> None:
        self._unsaved.discard(place)
        if not self._unsaved:
            self._topics.discard("saving")

    def repaired(self, damaged: object, lost: Losses) -> None:
        what = tr(
            "The file of saved games was damaged, and has been repaired. The damaged one is now "
            "{file}.",
            file=damaged,
        )
        self._topics.add(_GONE)
        self.add(what, *_losses(lost))

    def read_in_part(self, file: object, lost: Losses) -> None:
        self._topics.add(_GONE)
        self.add(tr("The file of saved games, {file}, is damaged.", file=file), *_losses(lost))

    def brought_back(self) -> None:
        self.add(
            tr("The file of saved games was missing or empty."),
            tr("The games of the last backup have been brought back."),
            _still_there(),
            topic=_GONE,
        )

    def games_gone(self) -> None:
        self.add(tr("The file of saved games was missing or empty."), _still_there(), topic=_GONE)

    def unreadable(self, title: str, cause: str) -> None:
        self.add(
            tr(
                "Could not read {record}: {cause}. That record has been set aside, and the others "
                "are not affected.",
                record=title,
                cause=cause,
            )
        )

    def from_later_version(self, title: object) -> None:
        self.add(
            tr(
                "A later version of qtretro saved {record}. That record is left as it is, and this "
                "version keeps one of its own.",
                record=title,
            )
        )
