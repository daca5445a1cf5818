"""Long work. A `Task` is a generator that pauses every millisecond or so, and gives an answer."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Task: TypeAlias = Generator[None, None, T]


def complete(task: Task[T]) -> T:
    while True:
        try:
            next(task)
        except StopIteration as end:
            answer: T = end.value
            return answer


Progress: TypeAlias = Callable[[float], None]
"""Is told what share of some work is done. It raises CancelledError if the rest is not wanted."""


class CancelledError(Exception):
    """The player has stopped some work, which must leave everything as it was."""


def unwatched(share: float) -> None:
    """The `Progress` of work that nobody is waiting on."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    return lambda share: progress(start + share * (end - start))
