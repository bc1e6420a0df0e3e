"""What each step adds to the log beside its beats: its time, the players' part, and the fight's board.

The board is stored whole when a fight begins, and then as patches. It is what was shown and not the
entities, so that no change of the rules can alter it.
"""

from typing import Any, Literal, NamedTuple

from pydantic import Field

from model.board.areas import Hazard
from model.board.barriers import Fixture
from model.board.geometry import Point, Square
from model.core.beats import Beat
from model.core.figures import Figure
from model.core.frozen import EMPTY, Frozen, FrozenMap
from model.core.state import LARGEST_TOKEN
from model.maps.fog import Fog

Fields = dict[str, Any]
LATEST_TIME = 2**35  # in seconds since 1970: the year 3058


class TokenShot(Frozen):
    name: str
    emblem: int = Field(ge=0)
    hero: bool
    size: int = Field(ge=1, le=LARGEST_TOKEN)
    square: Square
    facing: int = Field(ge=0, le=7)
    portrait: str | None = None
    figure: Figure | None = None
    point: Point | None = None
    readings: FrozenMap[str, int] = EMPTY
    badges: tuple[str, ...] = ()
    # By the players, who are not told the `secret` readings.
    seen: bool
    secret: frozenset[str] = frozenset()


class Shot(Frozen):
    """The fight's board at one moment. `terrain` names its map, which is stored among the pictures."""

    terrain: str
    picture: str | None = None  # named here, so that it is kept
    fixtures: FrozenMap[int, Fixture] = EMPTY
    areas: FrozenMap[int, tuple[Hazard, frozenset[Square]]] = EMPTY
    tokens: FrozenMap[int, TokenShot] = EMPTY
    # Whether the players' screen was on that map, and what lifted its fog.
    shown: bool
    fog: Fog
    eyes: tuple[Square, ...] = ()


class Record(Frozen):
    at: int = Field(ge=0, le=LATEST_TIME)
    # For each beat of the step, the players' part: True for all but its lines and the GM's words.
    known: tuple[Beat | Literal[True] | None, ...] = ()
    fighting: bool = False  # after the step
    start: Fields | None = None
    patch: Fields | None = None


class LoggedStep(NamedTuple):
    """The first release kept no `record`."""

    number: int
    record: Record | None
    beats: list[Beat]


def difference(old: Fields, new: Fields) -> Fields:
    """A merge patch, where None removes."""
    patch: Fields = dict.fromkeys(old.keys() - new.keys())
    for key, value in new.items():
        if (before := old.get(key)) != value:
            patch[key] = (
                difference(before, value) if isinstance(before, dict) and isinstance(value, dict) else value
            )
    return patch


def patched(old: Fields, patch: Fields) -> Fields:
    new = dict(old)
    for key, value in patch.items():
        if value is None:
            new.pop(key, None)
        else:
            new[key] = (
                patched(old[key], value)
                if isinstance(value, dict) and isinstance(old.get(key), dict)
                else value
            )
    return new


def without_words(beat: Beat) -> Beat:
    return beat.model_copy(update={"lines": (), "words": "", "reason": None})
