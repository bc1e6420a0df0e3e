"""Reads the log back, and tells a garbled one from a fault of ours."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gui.journal.wording import Paragraph, paragraphs
from model import Session
from model.core.messages import FileProblem, say


@contextmanager
def checking(path: Path) -> Iterator[None]:
    """A garbled row can be well formed, with a key or a figure that nobody knows."""
    try:
        yield
    except (LookupError, TypeError, ValueError, zlib.error) as error:
        raise FileProblem(say("file.damaged", file=str(path))) from error


def read_paragraphs(session: Session, for_players: bool = False) -> list[Paragraph]:
    with checking(session.path):
        return paragraphs(session.steps(), session.state, for_players)
