"""What the types cannot check in a stored state: that each id and key names something, and counts are sane.

A session holds each step to the same checks, so play never writes a file that would be refused.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from model.board.areas import LastingArea
from model.board.board import Board, Stage, Token
from model.board.decor import DECOR
from model.board.parts import MapPart
from model.board.walls import Walls
from model.campaign.group_roll import GroupRoll
from model.characters.gear_tables import GearTables
from model.core.draft import Draft
from model.core.frozen import Frozen
from model.core.messages import Message
from model.core.state import BaseCharacter, Campaign, CampaignSettings, Entity, Key, LastId, RandomState, Side
from model.fight.scene import BaseFight, BaseFighter
from model.maps.encounters import Encounter
from model.maps.ground import Heap
from model.rulesets.registry import ruleset

# Far beyond any game, and small enough to loop over.
MOST = 2000
LARGEST_ID = 2**30


def _messages(value: object) -> Iterator[Message]:
    if isinstance(value, Message):
        yield value
    elif isinstance(value, Frozen | tuple):
        for inner in value if isinstance(value, tuple) else value.__dict__.values():
            yield from _messages(inner)


def messages_in(state: Campaign) -> Iterator[Message]:
    """The messages that a fight or a roll stores. Only the interface can check their wording."""
    kinds: tuple[type[Entity], ...] = (GroupRoll, *ruleset(state.rules).entities)
    return _messages(tuple(e for k in kinds if not issubclass(k, BaseCharacter) for e in state.all(k)))


def are_small(*numbers: int | None) -> bool:
    return all(abs(number or 0) <= MOST for number in numbers)


def are_squares(squares: Iterable[tuple[int, int] | None]) -> bool:
    """Whether they could be squares. Some lie off the board: it may have shrunk since."""
    return all(abs(axis) <= MOST for square in squares for axis in square or ())


@cache
def _essentials(rules: str) -> list[Key]:
    blank = Draft(Campaign())
    ruleset(rules).set_up(blank)
    return [*blank.changes(), *(Key(kind.kind, 0) for kind in (CampaignSettings, RandomState, LastId, Board))]


def _board_is_sound(board: Board) -> bool:
    placed = (*(label.square for label in board.labels), *(token.square for token in board.places))
    return are_squares((*board.blocked, *board.difficult, *placed))


def _is_on_its_map(state: Campaign, thing: Token | Heap) -> bool:
    board = state.find(Board, thing.map)
    return board is not None and board.contains(thing.square)


def _fighter_is_sound(state: Campaign, fighter: BaseFighter) -> bool:
    """All fight on one map."""
    token, other = (state.find(Token, one.id) for one in (fighter, state.first(BaseFighter) or fighter))
    return bool(token and other and token.map == other.map and state.find(BaseFight))


def _is_sound(state: Campaign, entity: Entity) -> bool:
    match entity:
        case BaseCharacter():
            return state.find(Side, entity.side) is not None
        case LastId():
            return 0 <= entity.last < LARGEST_ID
        case Board():
            return _board_is_sound(entity)
        case Token():
            return state.find(BaseCharacter, entity.id) is not None and _is_on_its_map(state, entity)
        case Heap():
            return _is_on_its_map(state, entity)
        case MapPart():
            return state.find(Board, entity.map) is not None
        case LastingArea():
            return state.find(Board, entity.map) is not None and are_squares(entity.squares)
        case BaseFighter():
            return _fighter_is_sound(state, entity)
        case Encounter():
            known = all(state.find(BaseCharacter, t.id) and state.find(Board, t.map) for t in entity.places)
            return (
                known and bool(state.find(Board, entity.map)) and are_squares(t.square for t in entity.places)
            )
    return True


def _touched(state: Campaign, changes: Mapping[Key, Entity | None]) -> Iterable[Entity]:
    """The entities that changed, and those that may name them."""
    unnamed = {kind.kind for kind in (Walls, *DECOR)}
    removes = any(after is None and key.kind not in unnamed for key, after in changes.items())
    if removes or any(key.kind == GearTables.kind for key in changes):
        return state
    reshaped = any(key.kind in (Board.kind, Stage.kind) for key in changes)
    return (*filter(None, changes.values()), *(state.all(Token) if reshaped else ()))


def first_fault(state: Campaign, changes: Mapping[Key, Entity | None] | None = None) -> Key | None:
    """The first unsound entity, if any. Given `changes`, it checks only what they could have spoiled."""
    for key in _essentials(state.rules):
        if state.at(key) is None:
            return key
    if not state.all(Side):
        return Key(Side.kind, 0)
    if (stage := state.find(Stage)) and not (state.find(Board, stage.map) and state.find(Board, stage.shown)):
        return stage.key
    last, own_check = state.get(LastId).last, ruleset(state.rules).is_sound
    for entity in state if changes is None else _touched(state, changes):
        if not (0 <= entity.id <= last and _is_sound(state, entity) and own_check(state, entity)):
            return entity.key
    return None
