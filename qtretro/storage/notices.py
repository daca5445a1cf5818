"""What the store has to tell the player. Each thing is said once."""

from collections.abc import Callable

from qtretro.core.messages import tr
from qtretro.storage.files import reason


class Notices:
    def __init__(self, added: Callable[[], None]) -> None:
        self._added = added
        self._topics: set[object] = set()
        self._untold: list[str] = []

    def add(self, text: str, topic: object = None) -> None:
        if (topic or text) not in self._topics:
            self._topics.add(topic or text)
            self._untold.append(text)
            self._added()

    def take(self) -> list[str]:
        untold, self._untold = self._untold, []
        return untold

    def cannot_read(self, place: object, error: OSError) -> None:
        self.add(tr("Could not read {place}: {cause}.", place=place, cause=reason(error)), place)

    def cannot_save(self, place: object, error: OSError) -> None:
        text = tr(
            "Cannot save to {place}: {cause}. You can play on, and qtretro will keep trying. To be "
            "sure of your new scores, use Export Records before you quit.",
            place=place,
            cause=reason(error),
        )
        self.add(text, "saving")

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
