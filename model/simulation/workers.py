"""Shares the fights among the processor's cores."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait
from itertools import islice, takewhile
from threading import Event, Thread

from model.core.messages import InvalidCommand, say
from model.core.state import Campaign, Entity
from model.dice.odds import check_range
from model.simulation.one_fight import FightResult, arena, play_out
from model.simulation.results import Results

MOST_FIGHTS = 100_000
BATCH = 4
# Fewer fights than this are over before other processes would have started.
WORTH_SHARING = 20
_start: Campaign | None = None


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _leave_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _set_up(entities: list[Entity]) -> None:
    global _start
    _start = Campaign(entities)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # play goes on meanwhile, and comes first
    Thread(target=_leave_with_the_parent, daemon=True).start()


def _play(seed: int, numbers: range) -> list[FightResult]:
    assert _start is not None
    return [play_out(_start, seed, number) for number in numbers]


def running_results(
    start: Campaign, fights: int, seed: int = 0, workers: int | None = None, cancelled: Event | None = None
) -> Iterator[Results]:
    """The results so far, after each batch of fights. With no `workers`, it plays them here."""
    check_range("fights", fights, 1, MOST_FIGHTS)
    results, cancelled = Results(start), cancelled or Event()
    if not workers:
        for number in takewhile(lambda _: not cancelled.is_set(), range(fights)):
            yield (results := results.with_more([play_out(start, seed, number)]))
        return
    # A forked copy of a process that runs Qt is not safe to use.
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(min(workers, 61), context, _set_up, (list(start),)) as pool:
        batches = (range(first, min(fights, first + BATCH)) for first in range(0, fights, BATCH))
        futures = (pool.submit(_play, seed, batch) for batch in batches)
        running = deque(islice(futures, 3 * workers))
        try:
            while running and not cancelled.is_set():
                if wait([running[0]], timeout=0.05).done:
                    results = results.with_more(running.popleft().result())
                    running.extend(islice(futures, 1))
                    yield results
        except BrokenExecutor as error:
            raise InvalidCommand(say("error.simulation_stopped")) from error
        finally:
            pool.shutdown(cancel_futures=True)


def results_of(campaign: Campaign, fights: int = 1000, seed: int = 0, workers: int | None = None) -> Results:
    shared = workers if fights >= WORTH_SHARING else None
    return deque(running_results(arena(campaign), fights, seed, shared), maxlen=1)[0]
