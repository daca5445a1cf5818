"""What the store has to tell the player. Each thing is said once."""

from collections.abc import Callable

from qtretro.core.messages import Text, tr
from qtretro.storage.files import reason


def _in_todays_language(text: str) -> str:
    return text.again() if isinstance(text, Text) else text


class Notices:
    def __init__(self, added: Callable[[], None]) -> None:
        self._added = added
        self._topics: set[object] = set()
        self._untold: list[tuple[str, ...]] = []

    def add(self, *sentences: str, topic: object = None) -> None:
        if (topic or sentences) not in self._topics:
            self._topics.add(topic or sentences)
            self._untold.append(sentences)
            self._added()

    def take(self) -> list[str]:
        untold, self._untold = self._untold, []
        # The store is opened before the language that it holds is known.
        return [" ".join(map(_in_todays_language, sentences)) for sentences in untold]

    def cannot_read(self, place: object, error: OSError) -> None:
        self.add(
            tr("Could not read {place}: {cause}.", place=place, cause=reason(error)), topic=place
        )

    def cannot_save(self, place: object, error: OSError) -> None:
        text = tr(
            "Cannot save to {place}: {cause}. You can play on, and qtretro will keep trying. To be "
            "sure of your new scores, use Export Records before you quit.",
            place=place,
            cause=reason(error),
        )
        self.add(text, topic="saving")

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
