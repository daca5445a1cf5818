"""Solving many deals, in order, on every core."""

import multiprocessing
import os
import signal
from collections.abc import Generator
from contextlib import suppress
from itertools import cycle
from typing import Protocol

from qtretro.core.mistake import MistakeError
from qtretro.golf.rules import Rules, Table
from qtretro.golf.solver import Solution, solve

_DEALS_A_WORKER = 25
"""Fewer are solved in the time that a process takes to start."""


class _Sender(Protocol):
    """One end of a pipe, whose class differs between platforms."""

    def send(self, solution: Solution, /) -> None: ...


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def solve_range(deals: range, rules: Rules, cores: int) -> Generator[Solution, None, None]:
    """Each deal's solution. Closing the generator ends its workers."""
    count = min(cores, len(deals) // _DEALS_A_WORKER)
    if count < 2:
        yield from (solve(Table.deal(deal, rules)) for deal in deals)
        return
    # Workers take the deals in turn, and each waits when its pipe is full, so nothing piles up.
    context = multiprocessing.get_context("spawn")
    workers, pipes = [], []
    try:
        # Inherited, so that Ctrl+C gets no traceback from a worker that is still starting.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for first in range(count):
                receiver, sender = context.Pipe(duplex=False)
                share = deals[first::count]
                worker = context.Process(target=_work, args=(share, rules, sender), daemon=True)
                worker.start()
                sender.close()
                workers.append(worker)
                pipes.append(receiver)
        finally:
            signal.signal(signal.SIGINT, handler)
        for deal, pipe in zip(deals, cycle(pipes)):
            try:
                yield pipe.recv()
            except EOFError:
                raise MistakeError(f"the process solving deal {deal} was ended") from None
    finally:
        for worker in workers:
            worker.terminate()
        for worker, pipe in zip(workers, pipes, strict=True):
            worker.join()
            pipe.close()


def _work(deals: range, rules: Rules, pipe: _Sender) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipe breaks if the command is killed.
    with suppress(OSError):
        for deal in deals:
            pipe.send(solve(Table.deal(deal, rules)))
