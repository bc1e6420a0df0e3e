"""Deux armures: one armour made of two. The source post is silent, so this rule is ours.

Résistance and Amortissement are the higher of the two, plus half the lower. Inertie is the higher, plus 1.
Padded leather under mail thus equals full plate.
"""

from typing import NamedTuple

from model.core.messages import Name
from model.core.texts import NAME_LIMIT
from model.garde.state.degrees import HIGHEST
from model.garde.state.gear import Armour


class Layered(NamedTuple):
    """The higher of two figures, and what the other layer adds to it."""

    higher: int
    lower: int
    added: int

    @property
    def value(self) -> int:
        return min(HIGHEST, self.higher + self.added)


def layers(first: Armour, second: Armour) -> dict[str, Layered]:
    figures = {}
    for figure in ("resistance", "padding", "inertia"):
        lower, higher = sorted(getattr(armour, figure) for armour in (first, second))
        figures[figure] = Layered(higher, lower, 1 if figure == "inertia" else lower // 2)
    return figures


def layered_armour(first: Armour, second: Armour) -> Armour:
    fr, en = (
        f"{first.name.in_language(c)} + {second.name.in_language(c)}"[:NAME_LIMIT] for c in ("fr", "en")
    )
    figures = {figure: layered.value for figure, layered in layers(first, second).items()}
    return first.but(name=Name(fr=fr, en=en), **figures)
