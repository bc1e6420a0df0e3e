"""The allow-list. Each field is filled by name, so a new secret stays out by default."""

from collections.abc import Mapping
from dataclasses import dataclass

from model.board.areas import Hazard
from model.board.barriers import Fixture
from model.board.board import Board
from model.board.decor import Decor
from model.board.geometry import Point, Segment, Square
from model.campaign.handout import Handout
from model.core.beats import BaseBeat
from model.core.figures import Figure
from model.core.messages import Message
from model.dice.shown import ShownDie
from model.fight.measures import Readings
from model.maps.fog import Knowledge


@dataclass(frozen=True)
class SeenTerrain:
    """The map as far as it was explored. With no fog, `knowledge` is None."""

    board: Board
    walls: tuple[Segment, ...]
    fixtures: tuple[Fixture, ...]
    decor: Decor
    knowledge: Knowledge | None


class SeenBeat(BaseBeat):
    """It has no line of the log, no arithmetic, and none of the GM's words."""


@dataclass(frozen=True)
class Showing:
    """What a ruleset tells of one fighter."""

    resources: tuple[Message, ...] = ()
    prompt: Message | None = None  # what a hero has to do now
    badges: tuple[str, ...] = ()
    idle: bool = False  # has nothing more to do this turn
    notes: tuple[Message, ...] = ()
    dice: tuple[ShownDie, ...] = ()
    result: Message | None = None
    # What an appraisal found.
    traits: tuple[tuple[Message, int], ...] = ()
    gear: tuple[Message, ...] = ()


@dataclass(frozen=True)
class SeenFighter:
    id: int
    name: str
    emblem: int
    portrait: str | None
    figure: Figure | None
    hero: bool
    readings: Readings
    size: int
    # Both are None while the board is hidden.
    square: Square | None
    facing: int | None
    out: bool
    showing: Showing
    point: Point | None = None  # where in the square, if not at its centre
    listed: bool = True  # beside the map, which old bodies and a fight's bystanders are not


@dataclass(frozen=True)
class Line:
    """One fighter aims at another or, if `locked`, holds or is engaged with them."""

    token: int
    other: int
    locked: bool = False


@dataclass(frozen=True)
class Play:
    """What a ruleset tells of the fight."""

    title: Message | None = None
    phase: Message | None = None
    order: tuple[int, ...] = ()
    actor: int | None = None
    lines: tuple[Line, ...] = ()
    reachable: frozenset[Square] = frozenset()
    litter: frozenset[Square] = frozenset()
    faces: Mapping[str, Message] | None = None


@dataclass(frozen=True)
class PlayerView:
    rules: str
    terrain: SeenTerrain | None  # None while the board is hidden
    fighters: tuple[SeenFighter, ...]
    play: Play
    areas: tuple[tuple[Hazard, frozenset[Square]], ...] = ()
    handout: Handout | None = None
    # The squares in sight that the opponents in sight could strike, and how many could.
    threats: frozenset[tuple[Square, int]] = frozenset()
