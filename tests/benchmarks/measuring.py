"""A row of results: a ratio of medians taken side by side, against its target."""

import time
from statistics import median
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    value: float
    baseline: float
    target: float | None
    unit: str = "ms"

    def __str__(self):
        ratio = self.value / self.baseline
        verdict = (
            ""
            if self.target is None
            else f"≤ {self.target}×  {'reached' if ratio <= self.target else 'MISSED'}"
        )
        figures = f"{self.value:>9.2f} / {self.baseline:>8.2f} {self.unit:<3} {ratio:>7.2f}×"
        return f"{self.what:<58} {figures}  {verdict}"


def milliseconds(do):
    start = time.perf_counter()
    do()
    return (time.perf_counter() - start) * 1000


def side_by_side(what, do, baseline, target, runs=41, prepare=lambda: None):
    """They take turns, so that a busy machine slows both. `prepare` is not timed."""
    pairs = []
    for _ in range(runs):
        prepare()
        pairs.append((milliseconds(do), milliseconds(baseline)))
    return Row(what, *map(median, zip(*pairs, strict=True)), target)
