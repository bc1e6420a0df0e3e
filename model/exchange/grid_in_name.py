"""What a picture's name says of its grid: `cave_30x20`, `22.5x16`, `150x100ft`, `140ppi`, `70px`."""

import re
from collections.abc import Iterator

from model.board.alignment import Lattice, Pixels, same_shape
from model.board.board import SMALLEST_BOARD
from model.board.geometry import Point
from model.board.grid import LARGEST_BOARD

FEET_A_CELL = 5
SMALLEST_PITCH = 10  # pixels

_NUMBER = r"(\d{1,4}(?:[.,]\d{1,2})?)"
_FEET, _METRES, _PIXELS = r"ft|feet|foot|pieds?|['’]", r"m|m[eè]tres?|meters?", r"px|pixels?"
_UNIT = rf"(?:[\s_-]*(?:({_FEET})|({_METRES})|({_PIXELS}))(?![a-wyz]))?"
_SIZE = re.compile(rf"(?<!\d){_NUMBER}(?:[\s_]*(?:{_FEET}|m))?[\s_]*[x×][\s_]*{_NUMBER}(?!\d){_UNIT}", re.I)
_PITCH = re.compile(rf"(?<![\dx×]){_NUMBER}[\s_-]*(?:ppi|dpi|ppg|ppc|{_PIXELS})(?![a-z])", re.I)


def _number(text: str) -> float:
    return float(text.replace(",", "."))


def _sizes(name: str, pixels: Pixels) -> Iterator[Point]:
    """Columns and rows. Some write the rows first, which the picture's shape tells."""
    for match in _SIZE.finditer(name):
        across, down, feet, metres, in_pixels = match.groups()
        columns, rows = (_number(side) / (FEET_A_CELL if feet else 1) for side in (across, down))
        fewest, most = sorted((columns, rows))
        in_pixels = (
            in_pixels or [fewest, most] == sorted(pixels) or (fewest >= 100 and max(pixels) < 10 * most)
        )
        # As in `5x5ft` or `1.5x1.5m`, which is the size of one cell.
        one_cell = (feet or metres) and fewest == most <= 3
        if fewest and most <= LARGEST_BOARD and not in_pixels and not one_cell:
            turned = same_shape((rows, columns), pixels) and not same_shape((columns, rows), pixels)
            yield (rows, columns) if turned else (columns, rows)


def _pitches(name: str, pixels: Pixels) -> Iterator[float]:
    cells = (match.groups() for match in _SIZE.finditer(name))
    texts = [across for across, down, _, _, in_pixels in cells if in_pixels and across == down]
    for pitch in map(_number, (*texts, *_PITCH.findall(_SIZE.sub(" ", name)))):
        if max(SMALLEST_PITCH, max(pixels) / LARGEST_BOARD) <= pitch <= max(pixels) / SMALLEST_BOARD:
            yield pitch


def grid_in_name(name: str, pixels: Pixels) -> tuple[Lattice, bool] | None:
    """And whether it suits the picture's shape."""
    size = min(_sizes(name, pixels), key=lambda size: not same_shape(size, pixels), default=None)
    if size and same_shape(size, pixels):
        return Lattice.dividing(pixels, *size), True
    if pitch := next(_pitches(name, pixels), None):
        return Lattice(across=pitch, down=pitch), True
    return (Lattice.dividing(pixels, *size), False) if size else None
