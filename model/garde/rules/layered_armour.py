"""One armour made of two. The source is silent, so the rule is ours."""

from dataclasses import dataclass

from model.core.messages import Name
from model.core.state import NAME_LIMIT
from model.garde.state.degrees import HIGHEST
from model.garde.state.gear import Armour


@dataclass(frozen=True)
class Layered:
    """The higher of two figures, and what the other layer adds to it."""

    higher: int
    lower: int
    added: int

    @property
    def value(self) -> int:
        return min(HIGHEST, self.higher + self.added)


def layers(first: Armour, second: Armour) -> dict[str, Layered]:
    """The lesser protection counts for half, and a second layer costs 1 Inertie.

    Padded leather under mail thus equals full plate.
    """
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
