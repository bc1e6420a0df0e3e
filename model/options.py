"""House rules: campaign data with a default, each shown with where it comes from."""

from dataclasses import dataclass
from enum import StrEnum

from model.campaign import Entity


class Standing(StrEnum):
    TEXT = "text"
    BOOK = "book"
    INFERRED = "inferred"
    OURS = "ours"


@dataclass(frozen=True)
class Option:
    """A field of `Options`: a switch, or a number if it has a `span`."""

    name: str
    standing: Standing
    span: tuple[int, int] | None = None


class Options(Entity):
    """Each ruleset extends this with its own."""

    kind = "options"
    alternate_diagonals: bool = False


DIAGONALS = Option("alternate_diagonals", Standing.OURS)
