"""Part of the ground, finer than the squares: a bit for each cell, and a number for each row of cells."""

import base64
import math
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import pairwise, repeat
from operator import and_, or_

from model.board.geometry import Extent, Point, Segment, Square
from model.board.parts import LARGEST_BOARD

FINE = 8  # cells a metre, so a square is a byte wide


@dataclass(frozen=True)
class Cells:
    width: int  # in metres
    rows: tuple[int, ...]

    @classmethod
    def of(cls, squares: Iterable[Square], size: Square) -> "Cells":
        rows = [0] * size[1]
        for x, y in squares:
            rows[y] |= 0xFF << FINE * x
        return cls(size[0], tuple(row for row in rows for _ in range(FINE)))

    @classmethod
    def inside(cls, polygon: Sequence[Point], size: Square) -> "Cells":
        """Those whose centres lie in it. Each side flips the cells to its left."""
        rows, widest, ceil = [0] * (size[1] * FINE), size[0] * FINE, math.ceil
        corners = [(x * FINE - 0.5, y * FINE - 0.5) for x, y in polygon]
        for (x1, y1), (x2, y2) in pairwise((*corners, *corners[:1])):
            first, last = max(0, ceil(min(y1, y2))), min(len(rows), ceil(max(y1, y2)))
            slope = (x2 - x1) / (y2 - y1) if first < last else 0
            for y in range(first, last):
                if (x := ceil(x1 + slope * (y - y1))) > 0:
                    rows[y] ^= (1 << (x if x < widest else widest)) - 1
        return cls(size[0], tuple(rows))

    @classmethod
    def read(cls, text: str, stored_width: int, size: Square) -> "Cells":
        """As `text` gave them, on a map that may have been resized since. Damaged, they are none."""
        try:
            data = zlib.decompressobj().decompress(base64.b64decode(text), FINE * LARGEST_BOARD**2)
        except (zlib.error, ValueError):
            data = b""
        starts = range(0, size[1] * FINE * stored_width, stored_width)
        kept = min(stored_width, size[0])
        return cls(size[0], tuple(int.from_bytes(data[at : at + kept], "little") for at in starts))

    @cached_property
    def data(self) -> bytes:
        """Row by row, the leftmost cell in the lowest bit."""
        return b"".join([row.to_bytes(self.width, "little") for row in self.rows])

    @property
    def text(self) -> str:
        return base64.b64encode(zlib.compress(self.data, 3)).decode()

    def __or__(self, other: "Cells") -> "Cells":
        return Cells(self.width, tuple(map(or_, self.rows, other.rows)))

    def __sub__(self, other: "Cells") -> "Cells":
        return Cells(
            self.width, tuple(row & ~taken for row, taken in zip(self.rows, other.rows, strict=True))
        )

    def has(self, point: Point) -> bool:
        x, y = math.floor(point[0] * FINE), math.floor(point[1] * FINE)
        return x >= 0 and 0 <= y < len(self.rows) and bool(self.rows[y] >> x & 1)

    def meets(self, box: Extent) -> bool:
        left, top, right, bottom = (max(0, side) * FINE for side in box)
        return any(map(and_, self.rows[top:bottom], repeat((1 << right) - (1 << left))))

    @cached_property
    def bounds(self) -> Segment | None:
        """In metres."""
        if not (across := reduce(or_, self.rows)):
            return None
        used = [y for y, row in enumerate(self.rows) if row]
        sides = ((across & -across).bit_length() - 1, used[0], across.bit_length(), used[-1] + 1)
        left, top, right, bottom = (side / FINE for side in sides)
        return left, top, right, bottom
