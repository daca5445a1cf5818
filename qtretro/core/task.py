"""Long work as a generator that pauses every millisecond or so, and returns its answer."""

from collections.abc import Generator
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
