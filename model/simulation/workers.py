"""Shares the fights among the processor's cores."""

import gc
import multiprocessing
import os
import pickle
import signal
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait
from enum import EnumType
from itertools import chain, islice, takewhile
from threading import Event, Thread
from typing import Self

from pydantic import BaseModel

from model.core.messages import InvalidCommand, say
from model.core.state import Campaign, Entity
from model.dice.odds import check_range
from model.simulation.one_fight import FightResult, arena, play_out
from model.simulation.results import Results

MOST_FIGHTS = 100_000
BATCH = 2
# Fewer fights than this are over before other processes would have started.
WORTH_SHARING = 20


class Cancelled(Exception):
    pass


# In a worker: the last state that it was sent, pickled and read.
_last: tuple[bytes, Campaign] = (b"", Campaign())


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _leave_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _set_up() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(100_000)  # a fight leaves little that counting references does not free
    # Where a class has `__getattr__`, Python reads every attribute more slowly, which is a tenth of a fight.
    # These serve private fields and misspelt names, and a worker has neither.
    for kind in (BaseModel, type(BaseModel), EnumType):
        if "__getattr__" in vars(kind):
            type.__delattr__(kind, "__getattr__")
    if hasattr(os, "nice"):
        os.nice(5)  # play goes on meanwhile, and comes first
    Thread(target=_leave_with_the_parent, daemon=True).start()


def _play(sent: bytes, seed: int, numbers: range) -> list[FightResult]:
    """What did not change stays the same object, so the ways found on its map are kept."""
    global _last
    if sent != _last[0]:
        entities: list[Entity] = pickle.loads(sent)
        _last = (
            sent,
            Campaign(old if (old := _last[1].at(new.key)) == new and old else new for new in entities),
        )
    return [play_out(_last[1], seed, number) for number in numbers]


def _in_batches(numbers: range) -> Iterator[range]:
    """Small at first, so that a result shows soon, and at the end, so that no core waits for another."""
    at = 0
    while at < len(numbers):
        size = BATCH if min(at, len(numbers) - at) < 30 else 6 * BATCH
        yield numbers[at : at + size]
        at += size


class Workers:
    """With a `count` of none, fights are played here."""

    def __init__(self, count: int | None, cancelled: Event | None = None) -> None:
        self._count, self._cancelled = min(count or 0, 61), cancelled or Event()
        # A forked copy of a process that runs Qt is not safe to use.
        self._pool = (
            ProcessPoolExecutor(self._count, multiprocessing.get_context("spawn"), _set_up) if count else None
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def batches(self, start: Campaign, seed: int, numbers: range) -> Iterator[list[FightResult]]:
        """In order. They stop short if it is cancelled."""
        if (pool := self._pool) is None:
            yield from (
                [play_out(start, seed, n)] for n in takewhile(lambda _: not self._cancelled.is_set(), numbers)
            )
            return
        sent = pickle.dumps(list(start))
        futures = (pool.submit(_play, sent, seed, batch) for batch in _in_batches(numbers))
        try:
            running = deque(islice(futures, 3 * self._count))
            while running and not self._cancelled.is_set():
                if wait([running[0]], timeout=0.05).done:
                    fights = running.popleft().result()
                    running.extend(islice(futures, 1))
                    yield fights
        except BrokenExecutor as error:
            raise InvalidCommand(say("error.simulation_stopped")) from error

    def play(self, seed: int, start: Campaign, numbers: range) -> list[FightResult]:
        """All of them, or it raises `Cancelled`."""
        fights = list(chain.from_iterable(self.batches(start, seed, numbers)))
        if self._cancelled.is_set():
            raise Cancelled
        return fights


def running_results(
    start: Campaign, fights: int, seed: int = 0, workers: int | None = None, cancelled: Event | None = None
) -> Iterator[Results]:
    """The results so far, after each batch of fights."""
    check_range("fights", fights, 1, MOST_FIGHTS)
    results = Results(start)
    with Workers(workers, cancelled) as pool:
        for batch in pool.batches(start, seed, range(fights)):
            yield (results := results.with_more(batch))


def results_of(campaign: Campaign, fights: int = 1000, seed: int = 0, workers: int | None = None) -> Results:
    shared = workers if fights >= WORTH_SHARING else None
    return deque(running_results(arena(campaign), fights, seed, shared), maxlen=1)[0]
