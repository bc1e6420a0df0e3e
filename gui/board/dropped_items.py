"""Gathers the things that lie on the ground into one mark a square."""

from collections.abc import Iterable

from gui.board.marks import DroppedItems
from model.board.grid import Square


def litter_marks(things: Iterable[tuple[Square, str]]) -> list[DroppedItems]:
    names: dict[Square, list[str]] = {}
    for square, name in things:
        names.setdefault(square, []).append(name)
    return [DroppedItems(square, tuple(found)) for square, found in names.items()]
