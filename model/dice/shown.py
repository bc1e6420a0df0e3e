"""A die as either screen draws it."""

from typing import NamedTuple


class ShownDie(NamedTuple):
    face: int
    score: int  # a success, nothing, or one taken away
    added: bool = False  # not part of the first throw
    void: bool = False
    capped_from: int | None = None
