"""Items and money that lie on a square."""

from model.board.geometry import Square
from model.core.items import Items, Purse
from model.core.state import Entity, State


class Heap(Entity):
    kind = "heap"
    map: int
    square: Square
    items: Items = ()
    purse: Purse = 0

    @property
    def crowns(self) -> int:
        return self.purse


def heaps_on(state: State, map: int) -> list[Heap]:
    return [heap for heap in state.all(Heap) if heap.map == map]


def heap_at(state: State, map: int, square: Square) -> Heap | None:
    return next((heap for heap in heaps_on(state, map) if heap.square == square), None)
