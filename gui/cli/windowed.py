"""The `escarmouchew` command: the same as `escarmouche`, but on Windows it opens no console."""

import os
import sys

from gui.cli import command_line


def supply_streams() -> None:
    """Without a console, Python has no standard output and no standard error."""
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115


def main() -> int:
    supply_streams()
    return command_line.main()
