"""Which way a token looks, and what is in front of it."""

import math
from enum import StrEnum

from model.board.geometry import Square

# Clockwise from east; y grows downward.
DIRECTIONS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


class Aspect(StrEnum):
    FRONT = "front"
    FLANK = "flank"
    BACK = "back"


def facing_toward(origin: tuple[int, int], goal: tuple[int, int]) -> int:
    return round(math.atan2(goal[1] - origin[1], goal[0] - origin[0]) / (math.pi / 4)) % 8


def aspect(square: tuple[int, int], facing: int, other: tuple[int, int]) -> Aspect:
    """Of the eight directions three are front, two flank and three behind."""
    turn = (facing_toward(square, other) - facing) % 8
    if turn in (2, 6):
        return Aspect.FLANK
    return Aspect.BACK if 2 < turn < 6 else Aspect.FRONT


def neighbours(square: Square) -> list[Square]:
    return [(square[0] + dx, square[1] + dy) for dx, dy in DIRECTIONS]
