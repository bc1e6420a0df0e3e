"""A deck as counts, with no stored order. A card dealt face down gets its face only when someone looks."""

from collections import Counter
from collections.abc import Mapping
from typing import Self

from pydantic import NonNegativeInt

from model.core.frozen import EMPTY, Frozen, FrozenMap


def _plus(counts: Mapping[str, int], more: Mapping[str, int]) -> dict[str, int]:
    return dict(Counter(counts) + Counter(more))


class Deck(Frozen):
    make_up: FrozenMap[str, NonNegativeInt]
    copies: int = 1
    # Faces not yet seen. They are spread over the pile and the faceless cards, held or discarded.
    unseen: FrozenMap[str, NonNegativeInt]
    discards: FrozenMap[str, NonNegativeInt] = EMPTY
    faceless_held: NonNegativeInt = 0
    faceless_discards: NonNegativeInt = 0
    top_discard: str | None = None

    @classmethod
    def of(cls, make_up: Mapping[str, int]) -> Self:
        return cls(make_up=make_up, unseen=make_up)

    @property
    def size(self) -> int:
        return sum(self.unseen.values()) - self.faceless_held - self.faceless_discards

    @property
    def discarded(self) -> int:
        return sum(self.discards.values()) + self.faceless_discards

    def reshuffled(self) -> Self:
        unseen = _plus(self.unseen, self.discards)
        return self.but(unseen=unseen, discards={}, faceless_discards=0, top_discard=None)

    def with_fresh_copy(self) -> Self:
        return self.but(unseen=_plus(self.unseen, self.make_up), copies=self.copies + 1)

    def dealing_one(self) -> Self:
        return self.but(faceless_held=self.faceless_held + 1)

    def identifying(self, face: str, dealing: bool = False) -> Self:
        """The deck once the card that it is `dealing`, or else a faceless one held, turns out to be that."""
        held = self.faceless_held - (not dealing)
        unseen = {**self.unseen, face: self.unseen.get(face, 0) - 1}
        return self.but(unseen={f: n for f, n in unseen.items() if n}, faceless_held=held)

    def discarding(self, face: str | None, face_up: bool) -> Self:
        if face is not None:
            return self.but(discards=_plus(self.discards, {face: 1}), top_discard=face if face_up else None)
        return self.but(
            faceless_held=self.faceless_held - 1,
            faceless_discards=self.faceless_discards + 1,
            top_discard=None,
        )
