"""Maps with their inhabitants, characters, bestiary entries and gear, out of another campaign."""

from collections.abc import Collection, Iterator
from itertools import count
from pathlib import Path

from model.board.areas import areas_on
from model.board.barriers import Fixtures
from model.board.board import Board, Token, tokens_on
from model.characters.condition_commands import KeepCondition
from model.characters.conditions import KeptCondition
from model.characters.gear_tables import GearTables
from model.characters.roster import fresh_sheet
from model.characters.templates import BestiaryEntry
from model.core.draft import Draft
from model.core.messages import say
from model.core.spelling import folded
from model.core.state import BaseCharacter, Campaign, Entity, Side, State
from model.core.texts import NAME_LIMIT
from model.exchange.contents import CampaignParts, FileContents, ImportedCharacter
from model.exchange.gear_matching import adopt
from model.exchange.party import wrong_rules
from model.fight.names import short_stem
from model.maps.building import add_map, lay_out
from model.maps.catalogue import drawn_on
from model.maps.encounters import encounters_on
from model.maps.fog import Fog
from model.maps.ground import heaps_on
from model.rulesets.creation import FITTED
from model.rulesets.registry import ruleset
from model.storage.campaign_file import read_campaign, read_pictures
from model.storage.damaged_pictures import picture_of, titles


def inhabitants(source: State, map: int) -> list[int]:
    """Whoever is on it, or has a place there, but for the heroes."""
    ids = {token.id for token in tokens_on(source, map)}.union(
        *(e.members for e in encounters_on(source, map))
    )
    return sorted(id for id in ids if source.get(BaseCharacter, id).side != source.heroes)


def _is_used(source: State, board: Board) -> bool:
    """The blank grid counts once something was drawn or prepared on it."""
    drawn = drawn_on(source, board.id) or source.find(Fixtures, board.id) or board.blocked or board.difficult
    return bool(board.name or drawn or board.labels or encounters_on(source, board.id))


def all_parts(source: Campaign) -> CampaignParts:
    tables = source.get(GearTables)
    return CampaignParts(
        source=source,
        maps=frozenset(board.id for board in source.all(Board) if _is_used(source, board)),
        characters=frozenset(character.id for character in source.all(BaseCharacter)),
        bestiary=frozenset(entry.id for entry in source.all(BestiaryEntry)),
        gear=frozenset(key for key, gear in tables.offered.items() if gear != tables.originals.get(key)),
        conditions=frozenset(kept.id for kept in source.all(KeptCondition)),
    )


def _people(parts: CampaignParts) -> list[int]:
    return sorted(
        parts.characters.union(*(inhabitants(parts.source, map) for map in parts.maps)) - parts.left_behind
    )


def read_parts(path: Path, state: State) -> CampaignParts:
    """All that the file could give. It is only read, whatever its format."""
    source = read_campaign(path)
    if source.rules != state.rules:
        raise wrong_rules(path.name, source.rules, state.rules)
    return all_parts(source)


def with_pictures(path: Path, parts: CampaignParts) -> FileContents:
    """What has a damaged picture comes without it."""
    source = parts.source
    chosen: list[Entity] = [source.get(Board, id) for id in parts.maps]
    chosen += [source.get(BaseCharacter, id) for id in _people(parts)]
    chosen += [source.get(BestiaryEntry, id) for id in parts.bestiary]
    pictures = read_pictures(path, names := set(filter(None, map(picture_of, chosen))))
    if not (lost := names - pictures.keys()):
        return FileContents(file=path.name, campaign=parts, pictures=pictures)
    bare = {entity.key: _without_picture(entity) for entity in chosen if picture_of(entity) in lost}
    remark = say("picture.skipped", pictures=titles(source, lost))
    parts = parts.but(source=source.patched(bare))
    return FileContents(file=path.name, campaign=parts, pictures=pictures, remarks=(remark,))


def _without_picture(entity: Entity) -> Entity:
    if isinstance(entity, BestiaryEntry):
        return entity.but(sheet=_without_picture(entity.sheet))
    return entity.but(backdrop=None) if isinstance(entity, Board) else entity.but(portrait=None)


def characters_in(parts: CampaignParts, into: State) -> Iterator[tuple[int, ImportedCharacter]]:
    """The first two sides are the heroes and their opponents, whatever either campaign calls them."""
    source, carried = parts.source, ruleset(parts.source.rules).exchange().carried
    for id in _people(parts):
        sheet = source.get(BaseCharacter, id) if parts.hurt else fresh_sheet(Draft(source), id)
        side = source.get(Side, sheet.side)
        side = dict(zip(source.all(Side), into.all(Side)[:2], strict=False)).get(side, side)
        yield id, ImportedCharacter(sheet=sheet, side=side.name, gear=tuple(carried(source, id)))


def _add_map(draft: Draft, parts: CampaignParts, old: Board, ids: dict[int, int]) -> int:
    """Its fog is as yet unexplored."""
    source = parts.source
    fields = {name: value for name, value in old if name not in ("id", "name", "places")}
    board = add_map(draft, old.name or source.name, **fields)
    if fixtures := source.find(Fixtures, old.id):
        draft.put(fixtures.but(id=board.id))
    if fog := source.find(Fog, old.id):
        draft.put(fog.but(id=board.id, explored=""))
    for thing in (
        *drawn_on(source, old.id),
        *heaps_on(source, old.id),
        *(a for a in areas_on(source, old.id) if parts.hurt or not a.rounds),
    ):
        draft.put(thing.but(id=draft.new_id(), map=board.id))

    def moved(tokens: Collection[Token]) -> list[Token]:
        known = (token for token in tokens if token.id in ids and token.map == old.id)
        return [t.but(id=ids[t.id], map=board.id, square=board.nearest(t.square)) for t in known]

    tokens = {token.id: token for token in moved(tokens_on(source, old.id))}
    for encounter in encounters_on(source, old.id):
        places, met = moved(encounter.places), encounter.met and parts.hurt
        if places or not encounter.places:
            draft.put(encounter.but(id=draft.new_id(), map=board.id, places=places, met=met))
        tokens |= {token.id: token for token in places if not met}
    for token in tokens.values():
        draft.put(token)
    draft.log(
        "log.map_imported",
        name=board.name or "",
        size=say("figure.map_size", width=old.width, height=old.height),
    )
    return board.id


def _add_entry(draft: Draft, source: State, entry: BestiaryEntry[BaseCharacter]) -> None:
    """An entry that is already there is not added again, and another of its name gets a number."""
    offered = source.get(GearTables).offered
    fitted = (listed.partition(FITTED) for listed in entry.gear)
    gear = tuple(
        adopt(draft, offered[key]).key + mark + fitting for key, mark, fitting in fitted if key in offered
    )
    known = {folded(kept.sheet.name): kept for kept in draft.all(BestiaryEntry)}
    for number in count(1):
        name = entry.sheet.name if number == 1 else f"{short_stem(entry.sheet.name)} ({number})"[:NAME_LIMIT]
        added = entry.but(sheet=entry.sheet.but(name=name), gear=gear)
        if (namesake := known.get(folded(name))) is None:
            draft.put(added.but(id=draft.new_id()))
            draft.log("log.kept", who=name)
        if namesake is None or namesake == added.but(id=namesake.id):
            return


def add_parts(draft: Draft, parts: CampaignParts, ids: dict[int, int]) -> None:
    """All but the characters, who are in already: `ids` gives each one's new id."""
    source = parts.source
    for key in sorted(parts.gear):
        adopt(draft, source.get(GearTables).gear(key))
    for id in sorted(parts.bestiary):
        _add_entry(draft, source, source.get(BestiaryEntry, id))
    for condition in (source.get(KeptCondition, id).condition for id in sorted(parts.conditions)):
        if not any(kept.condition.is_called(condition.name) for kept in draft.all(KeptCondition)):
            KeepCondition(condition=condition).run(draft)
    for map in [_add_map(draft, parts, source.get(Board, id), ids) for id in sorted(parts.maps)][-1:]:
        lay_out(draft, map)
