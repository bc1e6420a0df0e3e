"""Gathers the things that lie on the ground into one mark a square."""

from collections.abc import Iterable

from gui.board.marks import Litter
from model.board.grid import Square


def litter_marks(things: Iterable[tuple[Square, str]]) -> list[Litter]:
    names: dict[Square, list[str]] = {}
    for square, name in things:
        names.setdefault(square, []).append(name)
    return [Litter(square, tuple(found)) for square, found in names.items()]
