"""One paragraph of the log."""

from typing import NamedTuple

from gui.text.sentences import Span
from model.core.messages import Message


class Entry(NamedTuple):
    """A paragraph. A click on one that has a `key` folds or unfolds it."""

    spans: tuple[Span, ...]
    depth: int
    colour: str | None = None
    key: object = None
    about: tuple[Message, ...] = ()
    told: str | None = None  # the GM's words, if the players have them too
