"""House rules: campaign data with a default, each shown with where it comes from."""

from typing import NamedTuple

from model.core.messages import GameTerm
from model.core.state import Entity


class Standing(GameTerm, prefix="standing"):
    TEXT = "text"
    BOOK = "book"
    INFERRED = "inferred"
    OURS = "ours"


class Option(NamedTuple):
    """A field of `Options`: a switch, a number if it has a `span`, or one of its `choices`."""

    name: str
    standing: Standing
    span: tuple[int, int] | None = None
    in_metres: bool = True
    choices: tuple[GameTerm, ...] = ()


class Options(Entity):
    """Each ruleset extends this with its own."""

    kind = "options"
    alternate_diagonals: bool = False
    morale: bool = True


MORALE = Option("morale", Standing.OURS)
DIAGONALS = Option("alternate_diagonals", Standing.OURS)
