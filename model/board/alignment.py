"""Where a picture's own grid lies, in its pixels: from a drag, or guessed."""

import math
from typing import Self

from pydantic import Field, FiniteFloat

from model.board.board import SMALLEST_BOARD, Backdrop
from model.board.geometry import Point
from model.board.grid import LARGEST_BOARD
from model.core.frozen import Frozen

Pixels = tuple[int, int]
# A row or a column narrower than this part of a square is cropped rather than played on.
SLIVER = 0.25
USUAL_SQUARES = 30
# In pixels, as map makers export them.
USUAL_PITCHES = (70, 140, 100, 72, 50, 128, 256, 200, 150, 300)


def squares_for(metres: float, spare: float = 1e-4) -> int:
    """How many squares it takes to cover that length."""
    return max(SMALLEST_BOARD, math.ceil(metres - spare))


def same_shape(a: Point, b: Point) -> bool:
    return math.isclose(a[0] * b[1], a[1] * b[0], rel_tol=0.02)


class Lattice(Frozen):
    """The size of a square of the picture, and any one corner of a square."""

    across: FiniteFloat = Field(ge=0.001)
    down: FiniteFloat = Field(ge=0.001)
    x: FiniteFloat = 0
    y: FiniteFloat = 0

    @classmethod
    def dividing(cls, pixels: Pixels, columns: float, rows: float) -> Self:
        return cls(across=pixels[0] / columns, down=pixels[1] / rows)

    @classmethod
    def of(cls, backdrop: Backdrop, cell_metres: float) -> Self:
        across, down = backdrop.pixels[0] / backdrop.width, backdrop.pixels[1] / backdrop.height
        return cls(
            across=across * cell_metres,
            down=down * cell_metres,
            x=-backdrop.left * across,
            y=-backdrop.top * down,
        )

    def backdrop(self, picture: str, pixels: Pixels, cell_metres: float = 1) -> Backdrop:
        """The picture placed so that its grid lines fall on the board's."""
        strips = (self.x / self.across % 1, self.y / self.down % 1)
        left, top = (((strip >= SLIVER) - strip) * cell_metres for strip in strips)
        width, height = pixels[0] / self.across * cell_metres, pixels[1] / self.down * cell_metres
        return Backdrop(picture=picture, pixels=pixels, left=left, top=top, width=width, height=height)


def board_under(backdrop: Backdrop) -> tuple[int, int]:
    right, bottom = backdrop.left + backdrop.width, backdrop.top + backdrop.height
    return squares_for(right, SLIVER), squares_for(bottom, SLIVER)


def evened(found: Lattice, pixels: Pixels) -> Lattice:
    """A grid found on a picture that it all but fills exactly is taken to fill it."""
    counts = (max(1, round(pixels[0] / found.across)), max(1, round(pixels[1] / found.down)))
    misses = (
        abs(math.remainder(edge - start, pitch))
        for start, pitch, side in zip((found.x, found.y), (found.across, found.down), pixels, strict=True)
        for edge in (0, side)
    )
    return Lattice.dividing(pixels, *counts) if max(misses) <= max(2.5, found.across / 20) else found


def guessed(pixels: Pixels) -> Lattice:
    longest = max(pixels)
    even = [p for p in USUAL_PITCHES if not (pixels[0] % p or pixels[1] % p) and 12 <= longest / p <= 100]
    pitch = min(even, key=lambda p: abs(longest / p - USUAL_SQUARES), default=longest / USUAL_SQUARES)
    return Lattice(across=pitch, down=pitch)


def dragged(pixels: Pixels, start: Point, end: Point, squares: int, slack: float) -> Lattice:
    """The drag's longer side covers that many squares, give or take `slack` pixels at each end.

    A hand's error adds up across a map, so a grid that fills the picture exactly wins if it fits the drag.
    """
    pitch = max(abs(end[0] - start[0]), abs(end[1] - start[1])) / squares
    slack, columns = min(slack, pitch / 6), pixels[0] / pitch
    play = 2 * slack / (pitch * squares)

    def miss(whole: float) -> float:
        return max(abs(math.remainder(place, whole)) for place in (*start, *end))

    counts = range(max(1, math.ceil(columns * (1 - play))), min(LARGEST_BOARD, int(columns * (1 + play))) + 1)
    exact = [p for p in (pixels[0] / n for n in counts) if abs(math.remainder(pixels[1], p)) <= 1]
    if fitting := [p for p in exact if miss(p) <= slack]:
        pitch, start = min(fitting, key=miss), (0, 0)
    return Lattice(across=pitch, down=pitch, x=start[0], y=start[1])
