"""Errors that a subcommand has to put down to its file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from model.core.messages import FileProblem, InvalidCommand, say


@contextmanager
def about_file(path: Path) -> Iterator[None]:
    try:
        yield
    except InvalidCommand as error:
        raise FileProblem(say("file.problem", file=str(path), reason=error.reason)) from error
