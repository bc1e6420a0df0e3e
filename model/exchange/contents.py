"""What a file holds once it has been read, and what each ruleset knows about files."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Protocol

from pydantic import InstanceOf

from model.board.barriers import Fixture
from model.board.board import Backdrop
from model.board.geometry import Segment, Square
from model.core.draft import Draft
from model.core.frozen import EMPTY, Frozen, FrozenMap
from model.core.messages import Message, Name
from model.core.resources import Gear
from model.core.state import BaseCharacter, Campaign, State
from model.exchange.cells import Lexicon, Row


class ImportedCharacter(Frozen):
    """The ids on its sheet, and the keys of `gear`, mean nothing in the campaign yet."""

    sheet: BaseCharacter
    side: str | None = None
    # From a character file. What a spreadsheet names is the campaign's own already.
    gear: tuple[Gear, ...] = ()


class GridSource(Enum):
    GIVEN = auto()  # by the file, or by its name
    FOUND = auto()  # on the picture
    UNSURE = auto()  # found, but faint, or one of two sizes
    GUESSED = auto()


class ImportedMap(Frozen):
    """A map, in metres."""

    name: str
    width: int
    height: int
    backdrop: Backdrop | None = None
    walls: tuple[Segment, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    blocked: frozenset[Square] = frozenset()
    difficult: frozenset[Square] = frozenset()
    grid: GridSource = GridSource.GIVEN
    remarks: tuple[Message, ...] = ()


class CampaignParts(Frozen):
    """What is taken from another campaign, by its ids and keys. A map comes with its inhabitants."""

    source: InstanceOf[Campaign]
    maps: frozenset[int] = frozenset()
    characters: frozenset[int] = frozenset()
    left_behind: frozenset[int] = frozenset()  # among the inhabitants
    bestiary: frozenset[int] = frozenset()
    gear: frozenset[str] = frozenset()
    conditions: frozenset[int] = frozenset()
    hurt: bool = False  # characters keep their wounds and conditions, and stay where they fell


class FileContents(Frozen):
    file: str
    newcomers: tuple[ImportedCharacter, ...] = ()
    maps: tuple[ImportedMap, ...] = ()
    campaign: CampaignParts | None = None
    # Under their hashes. They are stored no later than the command that names them.
    pictures: FrozenMap[str, bytes] = EMPTY
    remarks: tuple[Message, ...] = ()
    # The names of the columns that were taken for skills which the campaign does not have yet.
    new_skills: tuple[str, ...] = ()


class RowReader(Protocol):
    remarks: list[Message]
    new_skills: list[str]

    def claim(self, header: str, texts: Sequence[str]) -> str | None:
        """A key for a column that has no fixed name, or None to ignore it."""

    def read(self, row: Row) -> dict[str, Any]:
        """The fields of the ruleset's sheet."""


@dataclass(frozen=True)
class Exchange:
    headers: Lexicon[str]
    required: tuple[Name, ...]
    # Columns that give a spreadsheet away as this ruleset's.
    telltales: frozenset[str]
    row_reader: Callable[[State], RowReader]
    # Every character's value in each column, under its header in that language.
    write_columns: Callable[[State, str], Iterable[tuple[str, Sequence[str | int]]]]
    # The tables of gear in a character file, and what a character puts in them.
    gear_kinds: Mapping[str, type[Gear]]
    carried: Callable[[State, int], Iterable[Gear]]
    # The fields of a sheet from a file that no play could have given.
    faults: Callable[[ImportedCharacter], Iterable[str]]
    # The sheet with the campaign's ids and gear, its cards taken out of the decks.
    admit: Callable[[Draft, ImportedCharacter], BaseCharacter]
    # For the preview: derived values, and gear.
    figures: Callable[[State, int], Sequence[tuple[Message, str]]]
    # The sheet without the skills of those names, where a spreadsheet can bring new ones.
    without_skills: Callable[[BaseCharacter, Sequence[str]], BaseCharacter] = lambda sheet, _names: sheet
