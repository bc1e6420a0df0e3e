"""The state of a campaign: frozen entities, each saved, signalled and undone on its own."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import auto
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from pydantic import Field

from model.core.conditions import MOST_CONDITIONS, Condition
from model.core.figures import Figure
from model.core.frozen import EMPTY, Frozen, FrozenDict
from model.core.items import Items, Purse
from model.core.memo import by_identity
from model.core.messages import GameTerm, InvalidCommand, Name, say
from model.core.texts import Text, Title

LARGEST_TOKEN = 4


class Key(NamedTuple):
    kind: str
    id: int


# A simulation asks little else, and reading an attribute of a pydantic class is three times slower.
_KIND: dict[type, str] = {}


class Entity(Frozen):
    """A kind of which a campaign has only one keeps the id 0."""

    kind: ClassVar[str]
    id: int = 0

    def __init_subclass__(cls, **config: Any) -> None:
        super().__init_subclass__(**config)
        _KIND[cls] = getattr(cls, "kind", "")

    @property
    def key(self) -> Key:
        return Key(self.kind, self.id)


E = TypeVar("E", bound=Entity)
T = TypeVar("T")
# By kind of entity, the memos that a change to it outdates.
MEMOS = defaultdict[str, list["Memo[Any]"]](list)


class Memo(Generic[T]):
    """A place for what is worked out from some kinds of entity. States in which they are alike share it."""

    def __init__(self, empty: Callable[[], T], *kinds: type[Entity]) -> None:
        self.empty, self.kinds = empty, [kind.kind for kind in kinds]
        self.shared: Callable[..., T] = by_identity(4)(lambda *_tables: empty())
        for kind in self.kinds:
            MEMOS[kind].append(self)


class CampaignSettings(Entity):
    kind = "heading"
    name: Title
    rules: str
    hints: bool = False
    odds: bool = True
    automatic: bool = False  # the opponents play by themselves


class RandomState(Entity):
    """Randomness is state, so a command undone and made again gives the same dice."""

    kind = "chance"
    seed: int
    counter: int = 0


class LastId(Entity):
    kind = "serial"
    last: int = 0


class Side(Entity):
    kind = "side"
    name: Title
    emblem: int = Field(ge=0)


class ExperienceEntry(Frozen):
    """A line of experience: points granted or, negative, the price of raising a trait to a level."""

    points: int
    trait: Title | None = None
    level: int = 0


class Temperament(GameTerm, prefix="temperament"):
    """How a character fights when the app plays them."""

    BRUTE = auto()
    CAREFUL = auto()
    SKIRMISHER = auto()
    LEADER = auto()
    MINDLESS = auto()

    @property
    def is_reckless(self) -> bool:
        return self in (Temperament.BRUTE, Temperament.MINDLESS)


class Fate(GameTerm, prefix="fate"):
    """How a fight ended for someone."""

    STANDING = auto()
    OUT = auto()
    LEFT = auto()
    FLED = auto()
    SURRENDERED = auto()


Retreat = Literal[Fate.FLED, Fate.SURRENDERED]
RETREAT_ICONS: dict[Retreat, str] = {Fate.FLED: "flee", Fate.SURRENDERED: "surrender"}


class BaseCharacter(Entity):
    """What a character has under any ruleset. Each ruleset's sheet extends it."""

    kind = "character"
    name: Title
    side: int
    concept: Text = ""
    notes: Text = ""
    portrait: str | None = None
    figure: Figure | None = None  # on the token, unless there is a portrait
    size: int = Field(default=1, ge=1, le=LARGEST_TOKEN)  # squares along each side of the token
    temperament: Temperament | None = None
    npc: bool | None = None  # none: it follows from the side
    # Still in guided creation, where what breaks a rule is listed rather than refused.
    drafting: bool = False
    ledger: tuple[ExperienceEntry, ...] = ()
    backstory: Text = ""
    items: Items = ()
    purse: Purse | None = None
    conditions: tuple[Condition, ...] = Field(default=(), max_length=MOST_CONDITIONS)
    # Until they fight again.
    retreat: Retreat | None = None

    @property
    def crowns(self) -> int | None:
        """What the purse holds. None until it is filled in."""
        return self.purse

    def lacks_ammunition(self, weapon: Name) -> bool:
        """Only if the GM counts it."""
        stacks = [item.count for item in self.items if item.feeds(weapon)]
        return bool(stacks) and not any(stacks)

    @property
    def experience(self) -> int:
        return sum(entry.points for entry in self.ledger)

    @property
    def gear_keys(self) -> tuple[str, ...]:
        """The weapons and armour on the sheet, by their keys in the campaign's tables."""
        return ()


class State:
    """Reading access, the same for a campaign and for the draft of its next state."""

    # Each table is in the order of its ids.
    # Typed loosely, since a cast would double the cost of the calls that a simulation makes most.
    _kinds: Mapping[str, Mapping[Any, Any]]
    _kept: dict[Memo[Any], Any]

    def at(self, key: Key) -> Entity | None:
        return self._kinds.get(key.kind, {}).get(key.id)

    def find(self, kind: type[E], id: int | None = 0) -> E | None:
        found: E | None = self._kinds.get(_KIND[kind], EMPTY).get(id)
        return found

    def get(self, kind: type[E], id: int = 0) -> E:
        try:
            found: E = self._kinds[_KIND[kind]][id]
        except KeyError:
            raise InvalidCommand(say("error.gone")) from None
        return found

    def all(self, kind: type[E]) -> list[E]:
        """In the order they were added."""
        return [*self._kinds.get(_KIND[kind], EMPTY).values()]

    def kept(self, memo: Memo[T]) -> T:
        """What that memo holds for the entities as they are now."""
        if (found := self._kept.get(memo)) is None:
            tables = [self._kinds.get(kind, EMPTY) for kind in memo.kinds]
            # A draft's own tables are plain dicts, and will change again.
            found = self._kept[memo] = memo.empty() if dict in map(type, tables) else memo.shared(*tables)
        return found

    def first(self, kind: type[E]) -> E | None:
        found: E
        for found in self._kinds.get(_KIND[kind], EMPTY).values():
            return found
        return None

    @property
    def heroes(self) -> int:
        """The heroes' side, which is the first."""
        return int(min(self._kinds[Side.kind]))

    @property
    def name(self) -> str:
        return self.get(CampaignSettings).name

    @property
    def rules(self) -> str:
        return self.get(CampaignSettings).rules


def _in_order(table: Mapping[int, Entity]) -> FrozenDict[int, Entity]:
    return FrozenDict(table if [*table] == sorted(table) else sorted(table.items()))


class Campaign(State):
    """An immutable campaign. `apply` makes the next one."""

    def __init__(self, entities: Iterable[Entity] = ()) -> None:
        kinds: dict[str, dict[int, Entity]] = {}
        for entity in entities:
            kinds.setdefault(entity.kind, {})[entity.id] = entity
        self._kinds = FrozenDict({kind: _in_order(found) for kind, found in kinds.items()})
        self._kept = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Campaign, (list(self),)

    def __iter__(self) -> Iterator[Entity]:
        for entities in self._kinds.values():
            yield from entities.values()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Campaign) and self._kinds == other._kinds

    def __hash__(self) -> int:
        return hash(self._kinds)

    def patched(self, changes: Mapping[Key, Entity | None]) -> "Campaign":
        """A copy with these entities replaced, or removed where None. Other kinds are shared."""
        touched = {kind: dict(self._kinds.get(kind, {})) for kind in {key.kind for key in changes}}
        for key, entity in changes.items():
            if entity is None:
                touched[key.kind].pop(key.id, None)
            else:
                touched[key.kind][key.id] = entity
        kinds = {**self._kinds, **{kind: _in_order(found) for kind, found in touched.items()}}
        campaign = Campaign()
        campaign._kinds = FrozenDict({kind: found for kind, found in kinds.items() if found})
        return campaign
