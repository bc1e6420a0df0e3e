"""The `escarmouche` command: its arguments, and a file for each subcommand."""

from gui.cli.command_line import main

__all__ = ["main"]
