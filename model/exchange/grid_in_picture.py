"""Finds the grid that is drawn on a picture.

Thin lines are summed along each axis. A comb of each likely period is then scored on both sums, at its best
phase, by how far its teeth stand out for their number: a comb of twice or half the period scores less.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from model.board.alignment import Lattice

Values = NDArray[np.float32]

# In pixels of the picture as it is searched.
LONGEST_SIDE, SMALLEST_PITCH = 3200, 12
BANDS = 96  # strips along the lines, each averaged before lines are looked for
FEWEST_SQUARES = 4
# Grey levels. A wall or a frame, much darker than a grid line, counts no more than this.
DARKEST = 14
CANDIDATES = 5
# In standard errors: the least score of a grid, and of one that is beyond doubt.
FAINT, CLEAR = 9.0, 13.0
# Every other line is this faint, or fainter, on a floor tiled in half squares.
HALF_TILES, EVEN = 0.7, 0.78


class FoundGrid(NamedTuple):
    lattice: Lattice
    sure: bool


class _Comb(NamedTuple):
    score: float
    period: float
    phases: tuple[float, float]


def _sums(grey: Image.Image, axis: int) -> tuple[Values, Values]:
    """Of dark lines and of light ones, at each place along that axis."""
    band = max(1, grey.size[1 - axis] // BANDS)
    strips = np.asarray(grey.reduce((band, 1) if axis else (1, band)), dtype=np.int16)
    strips = np.ascontiguousarray(strips.T) if axis else strips
    reach = max(2, max(grey.size) // 700)
    padded = np.pad(strips, ((0, 0), (reach, reach)), "edge")
    before, after = padded[:, : -2 * reach], padded[:, 2 * reach :]
    dark, light = np.minimum(before, after) - strips, strips - np.maximum(before, after)
    return _standardised(dark), _standardised(light)


def _standardised(contrast: NDArray[np.int16]) -> Values:
    sums = contrast.clip(0, DARKEST).mean(axis=0, dtype=np.float32)
    sums = np.convolve(sums, np.array([0.25, 0.5, 0.25], np.float32), "same")
    sums -= sums.mean()
    found: Values = sums / max(float(sums.std()), 0.05)
    return found


def _likely_periods(sums: list[Values]) -> list[float]:
    """Where the spectrum, summed over its first harmonics, peaks."""
    length = 8 << (max(map(len, sums)) - 1).bit_length()
    power = sum((np.abs(np.fft.rfft(one, length)) ** 2 for one in sums), np.zeros(length // 2 + 1))
    beats = np.arange(int(length * FEWEST_SQUARES * 0.9 / max(map(len, sums))), length // SMALLEST_PITCH + 1)
    strength = sum((np.sqrt(power[beats * n]) for n in range(1, 6)), np.zeros(len(beats)))
    peaks = 1 + np.flatnonzero((strength[1:-1] >= strength[:-2]) & (strength[1:-1] > strength[2:]))
    return [length / beat for beat in beats[peaks[np.argsort(-strength[peaks])[:CANDIDATES]]]]


def _teeth(sums: Values, period: float, phases: NDArray[np.float64]) -> Values:
    """A row for each phase. Those past the end count for nothing."""
    places = phases[:, None] + period * np.arange(int(len(sums) / period) + 1) + 0.5
    found: Values = np.append(sums, np.float32(0))[np.minimum(places.astype(np.intp), len(sums))]
    return found


def _comb(sums: list[Values], period: float) -> _Comb:
    phases = np.arange(0, period, 0.5)
    totals = [_teeth(one, period, phases).sum(axis=1) for one in sums]
    across, down = (float(phases[total.argmax()]) for total in totals)
    teeth = sum(len(one) / period for one in sums)
    return _Comb(float(sum(total.max() for total in totals) / teeth**0.5), period, (across, down))


def _refined(sums: list[Values], period: float, pixels: float, steps: int) -> _Comb:
    """The best of those whose last tooth lies within that many pixels of this one's."""
    drift = pixels * period / max(map(len, sums))
    return max(_comb(sums, period + drift * n / steps) for n in range(-steps, steps + 1))


def _evenness(sums: list[Values], comb: _Comb) -> float:
    """How strong every other line is, against those between."""
    lines = [
        _teeth(one, comb.period, np.array([at]))[0, :-1] for one, at in zip(sums, comb.phases, strict=True)
    ]
    pairs = [sorted((float(one[::2].mean()), float(one[1::2].mean()))) for one in lines if len(one) >= 8]
    return sum(weak for weak, _ in pairs) / sum(strong for _, strong in pairs) if len(pairs) == 2 else 1


def _best(sums: list[Values]) -> _Comb:
    longest = max(map(len, sums)) / FEWEST_SQUARES * 1.05
    rough = max((_refined(sums, period, 4, 2) for period in _likely_periods(sums)), default=None)
    if rough is None:
        return _Comb(0, longest, (0, 0))
    periods = (rough.period * factor for factor in (1, 2, 3, 4, 1 / 2, 1 / 3))
    best = max(
        _refined(sums, period, 2, 1) for period in periods if SMALLEST_PITCH * 0.9 <= period <= longest * 1.1
    )
    return _refined(sums, best.period, 2, 4)


def grid_in(picture: Image.Image) -> FoundGrid | None:
    """`picture` is grey and upright."""
    shrink = -(-max(picture.size) // LONGEST_SIDE)
    grey = picture.reduce(shrink) if shrink > 1 else picture
    if min(grey.size) < SMALLEST_PITCH * 2 or max(grey.size) < SMALLEST_PITCH * (FEWEST_SQUARES + 1):
        return None
    sums, comb = [], _Comb(0, 0, (0, 0))
    for shade in zip(_sums(grey, 0), _sums(grey, 1), strict=True):
        # The edges of a dark line pass for light ones, which are thus looked for only when there is none.
        if comb.score < FAINT and (found := _best(list(shade))).score > comb.score:
            sums, comb = list(shade), found
    if comb.score < FAINT:
        return None
    if (evenness := _evenness(sums, comb)) < HALF_TILES:
        doubled = _refined(sums, 2 * comb.period, 1, 2)
        comb = doubled._replace(score=comb.score)
    x, y = ((phase + 0.5) * shrink for phase in comb.phases)
    lattice = Lattice(across=comb.period * shrink, down=comb.period * shrink, x=x, y=y)
    return FoundGrid(lattice, comb.score >= CLEAR and evenness >= EVEN)
