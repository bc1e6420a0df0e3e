"""Kills the process 200 times, in play, imports and catch-ups: `python -m tests.benchmarks.kills [KILLS]`."""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.files.killing import ACTIVITIES, kill_and_check


def main(kills="200"):
    """It stops at the first file that lost something."""
    counts = Counter()
    for seed in range(int(kills)):
        with TemporaryDirectory() as folder:
            counts[kill_and_check(Path(folder), seed)] += 1
    for activity in ACTIVITIES:
        cut = counts[activity, True]
        print(f"{activity}: {cut + counts[activity, False]} kills, {cut} inside a write, nothing lost")


if __name__ == "__main__":
    main(*sys.argv[1:])
