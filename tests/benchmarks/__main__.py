"""Runs every row of the performance table, or those of the parts named, each part in a process of its own."""

import subprocess
import sys
from importlib import import_module

PARTS = ("launch", "play", "gestures", "board", "maps", "reckoning")

if __name__ == "__main__":
    parts = sys.argv[1:] or PARTS
    if len(parts) > 1:
        sys.exit(max(subprocess.call([sys.executable, "-m", "tests.benchmarks", part]) for part in parts))
    for row in import_module(f"tests.benchmarks.{parts[0]}").rows():
        print(row, flush=True)
