"""The allow-list. Each field is filled by name, so a new secret stays out by default."""

from collections.abc import Mapping
from dataclasses import dataclass

from model.board.areas import Hazard
from model.board.barriers import Fixture
from model.board.geometry import Segment, Square
from model.board.grid import Board
from model.core.messages import Message


@dataclass(frozen=True)
class SeenTerrain:
    """The map as far as it was explored. `knowledge` is the fog: a byte for each square, or None."""

    board: Board
    walls: tuple[Segment, ...]
    fixtures: tuple[Fixture, ...]
    knowledge: bytes | None


@dataclass(frozen=True)
class SeenDie:
    face: int
    score: int
    added: bool = False
    void: bool = False


@dataclass(frozen=True)
class SeenCard:
    """`number` counts only the cards in sight: gaps between real ids would tell of others."""

    number: int
    deck: str
    face: str | None


@dataclass(frozen=True)
class Showing:
    """What a ruleset tells of one fighter."""

    harm: float = 0  # from 0 to 1
    badges: tuple[str, ...] = ()
    idle: bool = False  # has nothing more to do this turn
    figure: Message | None = None
    notes: tuple[Message, ...] = ()
    dice: tuple[SeenDie, ...] = ()
    result: Message | None = None
    cards: tuple[SeenCard, ...] = ()
    # What an appraisal found.
    traits: tuple[tuple[Message, int], ...] = ()
    gear: tuple[Message, ...] = ()


@dataclass(frozen=True)
class SeenFighter:
    id: int
    name: str
    emblem: int
    portrait: str | None
    size: int
    # Both are None while the board is hidden.
    square: Square | None
    facing: int | None
    out: bool
    showing: Showing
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
    news: Message | None = None
    order: tuple[int, ...] = ()
    actor: int | None = None
    lines: tuple[Line, ...] = ()
    reachable: frozenset[Square] = frozenset()
    litter: frozenset[Square] = frozenset()
    # No counts: how many cards a deck has left would tell of those dealt to the unseen.
    decks: tuple[str, ...] = ()
    faces: Mapping[str, Message] | None = None


@dataclass(frozen=True)
class PlayerView:
    terrain: SeenTerrain | None  # None while the board is hidden
    fighters: tuple[SeenFighter, ...]
    play: Play
    areas: tuple[tuple[Hazard, frozenset[Square]], ...] = ()
