"""Reads files of any kind that the app takes, and brings what they hold into the campaign in one step."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from pydantic import FiniteFloat

from model.campaign.new import FIRST_SIDES
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import FileProblem, InvalidCommand, Message, say
from model.core.spelling import folded
from model.core.state import Campaign, Side
from model.exchange.character_file import read_character
from model.exchange.contents import FileContents, ImportedCharacter, ImportedMap
from model.exchange.map_file import MAP_SUFFIXES, add_maps, holds_a_picture, read_map
from model.exchange.map_picture import UNWATCHED, Watch
from model.exchange.other_campaign import add_parts, characters_in, read_parts, with_pictures
from model.exchange.party import read_party
from model.fight.names import checked_name, free_names
from model.rulesets.registry import ruleset
from model.storage.schema import SUFFIX

READERS: dict[str, Callable[[Path, Campaign], FileContents]] = {
    ".json": read_character,
    SUFFIX: lambda path, state: with_pictures(path, read_parts(path, state)),
    **dict.fromkeys((".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods"), read_party),
}
SUFFIXES = (*READERS, *MAP_SUFFIXES)
MOST_NAMED = 8


def is_a_map(path: Path) -> bool:
    return path.suffix.lower() in MAP_SUFFIXES or holds_a_picture(path)


def read_contents(path: Path, state: Campaign, watch: Watch = UNWATCHED) -> FileContents:
    """Changes nothing. Raises `FileProblem` with the file, the place and the cause."""
    if is_a_map(path):
        return read_map(path, watch)
    if reader := READERS.get(path.suffix.lower()):
        return reader(path, state)
    raise FileProblem(say("import.kind", file=path.name or str(path), kinds=SUFFIXES))


def _side_ids(draft: Draft, names: Iterable[str | None]) -> Iterator[int]:
    """Naming a side is enough to create it. The first two are known in either language."""
    sides = draft.all(Side)
    exact, loose = {side.name: side for side in sides}, {folded(side.name): side for side in reversed(sides)}
    for first in FIRST_SIDES:
        if known := exact.get(first.fr) or exact.get(first.en):
            loose = {folded(first.fr): known, folded(first.en): known, **loose}
    for name in names:
        side = sides[0] if name is None else exact.get(name) or loose.get(folded(name))
        if side is None:
            side = draft.put(Side(id=draft.new_id(), name=checked_name(name or ""), emblem=len(sides)))
            sides.append(loose.setdefault(folded(side.name), side))
        yield side.id


def _some(names: list[str]) -> tuple[str, ...]:
    return tuple(names) if len(names) <= MOST_NAMED else (*names[:MOST_NAMED], "…")


class Import(Command):
    """`side` overrides what the files say. Nobody is replaced, and nobody joins the fight."""

    files: tuple[FileContents, ...]
    side: str | None = None
    cell_metres: FiniteFloat = 1
    # Among `new_skills`, those that the GM does not want.
    left_out: tuple[str, ...] = ()

    @property
    def new_skills(self) -> list[str]:
        """The skills that the files would add, each once however they spell it."""
        names: dict[str, str] = {}
        for contents in self.files:
            for name in contents.new_skills:
                names.setdefault(folded(name), name)
        return list(names.values())

    @property
    def remarks(self) -> list[Message]:
        return [remark for contents in self.files for remark in contents.remarks]

    @property
    def newcomers(self) -> list[ImportedCharacter]:
        return [newcomer for contents in self.files for newcomer in contents.newcomers]

    @property
    def maps(self) -> list[ImportedMap]:
        return [imported for contents in self.files for imported in contents.maps]

    @property
    def pictures(self) -> dict[str, bytes]:
        """The pictures for the caller to store: a command can only change the state."""
        return {name: data for contents in self.files for name, data in contents.pictures.items()}

    def run(self, draft: Draft) -> Message:
        newcomers, maps = self.newcomers, self.maps
        campaigns = [contents.campaign for contents in self.files if contents.campaign]
        for parts in campaigns:
            people = dict(characters_in(parts, draft))
            ids = self._admit(draft, list(people.values())) if people else []
            add_parts(draft, parts, dict(zip(people, ids, strict=True)))
        if not newcomers and not maps:
            if campaigns:
                return say("step.import_campaign", name=tuple(parts.source.name for parts in campaigns))
            raise InvalidCommand(say("error.nobody"))
        if newcomers:
            self._admit(draft, newcomers)
        if not maps:
            return say("step.import", count=len(newcomers))
        add_maps(draft, maps, self.cell_metres)
        if newcomers:
            return say("step.import_both", count=len(newcomers), maps=len(maps))
        return say("step.import_maps", count=len(maps))

    def _admit(self, draft: Draft, newcomers: list[ImportedCharacter]) -> list[int]:
        names = free_names(draft, [newcomer.sheet.name for newcomer in newcomers])
        sides = list(_side_ids(draft, (self.side or newcomer.side for newcomer in newcomers)))
        draft.log("log.imported", count=len(names), who=_some(names))
        if renamed := [name for name, new in zip(names, newcomers, strict=True) if name != new.sheet.name]:
            draft.log("log.renamed", count=len(renamed), who=_some(renamed))
        ids = []
        for newcomer, name, side in zip(newcomers, names, sides, strict=True):
            sheet = ruleset(draft.rules).exchange().admit(draft, newcomer)
            if self.left_out:
                sheet = ruleset(draft.rules).exchange().without_skills(sheet, self.left_out)
            ids.append(draft.put(sheet.but(id=draft.new_id(), name=name, side=side)).id)
        return ids
