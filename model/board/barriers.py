"""Doors, windows and low cover, and all that stops a step or a look."""

from collections.abc import Callable, Iterable, Sequence
from enum import auto
from functools import lru_cache

from model.board.geometry import Segment
from model.board.lines import NO_LINES, Index, Lines
from model.board.parts import Bounds
from model.board.standing import StandingPoints
from model.board.steps import Cuts, Steps
from model.core.frozen import Frozen
from model.core.memo import by_identity
from model.core.messages import GameTerm
from model.core.state import Entity


class Fitting(GameTerm, prefix="fitting"):
    DOOR = auto()
    WINDOW = auto()  # stops steps and blows, but neither sight nor shots
    LOW_COVER = auto()  # is climbed over at double cost


class Fixture(Frozen):
    fitting: Fitting
    bounds: Bounds
    open: bool = False
    locked: bool = False
    secret: bool = False  # plain wall to the players

    @property
    def gives_way(self) -> bool:
        """Whether it is a closed door that anyone could open."""
        return self.fitting is Fitting.DOOR and not (self.open or self.locked or self.secret)


class Fixtures(Entity):
    """Has the id of its map."""

    kind = "fixtures"

    all: tuple[Fixture, ...] = ()


@lru_cache(maxsize=16)
def lines_of(segments: tuple[Segment, ...]) -> Lines:
    return NO_LINES.changed(segments) if segments else NO_LINES


_standing = by_identity(4)(StandingPoints)


class Barriers:
    """`furniture` is the outlines of props that are low cover."""

    def __init__(
        self, walls: Lines = NO_LINES, fixtures: Sequence[Fixture] = (), furniture: Iterable[Segment] = ()
    ) -> None:
        def shut(fitting: Fitting) -> tuple[Segment, ...]:
            return tuple(f.bounds for f in fixtures if f.fitting is fitting and not f.open)

        self.walls, self.fixtures, self._furniture = walls, fixtures, tuple(furniture)
        doors, windows = lines_of(shut(Fitting.DOOR)), lines_of(shut(Fitting.WINDOW))
        self.opaque = Index(walls, doors, sealed=True)
        self.solid = Index(walls, doors, windows, sealed=True) if windows else self.opaque
        self.windows = Index(windows)
        self.low = Index(lines_of(shut(Fitting.LOW_COVER)), lines_of(self._furniture))
        self.standing = _standing(
            walls, lines_of(tuple(f.bounds for f in fixtures if f.fitting is not Fitting.LOW_COVER))
        )
        self.steps, self.slowing = Steps(self.solid, self.standing), Cuts(self.low)

    def opened(self, opens: Callable[[Fixture], bool]) -> "Barriers":
        fixtures = tuple(f.but(open=True) if opens(f) else f for f in self.fixtures)
        return barriers_of(self.walls, fixtures, self._furniture)


# By value, so that what was worked out still serves when the same doors are open again.
barriers_of = lru_cache(maxsize=16)(Barriers)
