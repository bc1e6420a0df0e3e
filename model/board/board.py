"""What is stored of a map and of those on it, and which map is on the table."""

from typing import Literal

from pydantic import Field, FiniteFloat, PositiveInt

from model.board.barriers import Fixtures
from model.board.decor import Floor, Prop
from model.board.facing import DIRECTIONS
from model.board.geometry import Square as Square
from model.board.parts import LARGEST_BOARD as LARGEST_BOARD
from model.board.walls import Walls
from model.core.frozen import Frozen
from model.core.state import Entity, State
from model.core.texts import Title

SMALLEST_BOARD = 4


class Token(Entity):
    """Has the id of its character. `square` is the top left one of a large token."""

    kind = "token"
    map: int = 0
    square: Square
    facing: int = Field(default=0, ge=0, lt=len(DIRECTIONS))
    hidden: bool = False  # from the players


class Backdrop(Frozen):
    """A stored picture, its size in pixels once upright, and the rectangle in metres over which it lies."""

    picture: str
    pixels: tuple[PositiveInt, PositiveInt]
    left: FiniteFloat = 0
    top: FiniteFloat = 0
    width: FiniteFloat = Field(gt=0)
    height: FiniteFloat = Field(gt=0)


class MapLabel(Frozen):
    square: Square
    text: Title
    public: bool = False


class Board(Entity):
    """A map or, under the id 0, the blank grid. Its fixtures and fog have the same id."""

    kind = "board"
    name: Title | None = None
    width: int = Field(default=24, ge=SMALLEST_BOARD, le=LARGEST_BOARD)
    height: int = Field(default=12, ge=SMALLEST_BOARD, le=LARGEST_BOARD)
    blocked: frozenset[Square] = frozenset()
    # Entering one of these costs double. No distance changes.
    difficult: frozenset[Square] = frozenset()
    labels: tuple[MapLabel, ...] = ()
    scenery: Literal["plain", "ship", "street"] = "plain"
    backdrop: Backdrop | None = None
    # What one cell of the imported map now measures.
    cell_metres: FiniteFloat = Field(default=1, gt=0)
    # Where the party stood when it left, and so where it comes back.
    places: tuple[Token, ...] = ()
    # With the board hidden, distances are the GM's call.
    hidden: bool = False

    @property
    def size(self) -> Square:
        return self.width, self.height

    def contains(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def nearest(self, square: Square) -> Square:
        """That square or, if the board has shrunk since, the nearest one on it."""
        return max(0, min(square[0], self.width - 1)), max(0, min(square[1], self.height - 1))

    def is_open(self, square: Square) -> bool:
        return self.contains(square) and square not in self.blocked


class Stage(Entity):
    """The map on the GM's table, and the one `shown` to the players. By default both are the blank grid."""

    kind = "stage"
    map: int = 0
    shown: int = 0


# The kinds of entity on which the `Grid` depends.
TERRAIN = (Board, Stage, Walls, Fixtures, Prop, Floor)


_BLANK_STAGE = Stage.model_construct()


def stage_of(state: State) -> Stage:
    return state.find(Stage) or _BLANK_STAGE


def board_of(state: State, map: int | None = None) -> Board:
    """Here and elsewhere, no `map` means the one on the GM's table."""
    return state.get(Board, stage_of(state).map if map is None else map)


def tokens_on(state: State, map: int | None = None) -> list[Token]:
    id = stage_of(state).map if map is None else map
    return [token for token in state.all(Token) if token.map == id]
