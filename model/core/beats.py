"""What happened, as the rules tell it while they resolve. Sentences and animations only read it."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum, auto
from typing import Self, TypeVar

from pydantic import Field

from model.core.frozen import EMPTY, Frozen, FrozenMap
from model.core.messages import Message

# The one measure that every ruleset has: 1 for someone who is out of the fight.
OUT = "out"
# The verb of a roll from the sheet. The players are told only of the heroes'.
ROLLS = "beat.rolls"
# The lines that divide the log.
TURN, STARTED = "log.turn", "log.started"
ENDINGS = ("log.won", "log.ended")


class Motion(StrEnum):
    DEALT = auto()
    FLIPPED = auto()
    PEEKED = auto()
    DISCARDED = auto()
    RECALLED = auto()
    SHOWN = auto()  # drawn, seen, and put back
    SPENT = auto()  # drawn, seen, and discarded


class CardMoved(Frozen):
    motion: Motion
    deck: str
    holder: int
    card: int | None = None
    face: str | None = None  # None while nobody may see it


class Shuffled(Frozen):
    deck: str


class Walked(Frozen):
    token: int
    squares: tuple[tuple[int, int], ...] = Field(min_length=2)  # from the start to the end, both included
    placed: bool = False  # by the GM's hand, so that nothing was seen on the way


class Changed(Frozen):
    """One of the measures that a ruleset takes of a character."""

    who: int
    measure: str
    before: int
    after: int

    @property
    def rise(self) -> int:
        return self.after - self.before


class Rolled(Frozen):
    """By the app."""

    who: int


Effect = CardMoved | Shuffled | Walked | Changed | Rolled
E = TypeVar("E", bound=Effect)


class Act(StrEnum):
    """How the board shows it."""

    STILL = auto()
    WALK = auto()
    CHARGE = auto()
    SWING = auto()
    SHOT = auto()
    CALL = auto()
    HARM = auto()


class Verdict(StrEnum):
    HIT = auto()
    STRUCK = auto()  # a blow, whose harm may be still to come
    LEVEL = auto()
    MISSED = auto()
    PARRIED = auto()
    ABSORBED = auto()
    IN_VAIN = auto()
    MOVED = auto()
    HELD = auto()
    SLIPPED = auto()
    FREED = auto()
    BANKED = auto()
    RALLIED = auto()
    DAUNTED = auto()
    OPENINGS = auto()
    OPENED = auto()
    LEADS = auto()
    TRAILS = auto()
    SUCCESSES = auto()
    BOTCHED = auto()
    PASSED = auto()
    FAILED = auto()


class BaseBeat(Frozen):
    """What a beat has in common with the players' copy of it. Only `names` holds a name."""

    act: Act = Act.STILL
    # A phrase about `who` and `target`. With none, the beat is only its effects, and its lines if it has any.
    verb: Message | None = None
    who: int | None = None
    target: int | None = None
    verdict: Verdict | None = None
    count: int = 0  # the verdict's figure
    cause: Message | str = ""  # of a harm, when it is plain to see
    effects: tuple[Effect, ...] = ()
    names: FrozenMap[int, str] = EMPTY

    def effects_of(self, kind: type[E]) -> list[E]:
        return [effect for effect in self.effects if isinstance(effect, kind)]


class BeatPart(StrEnum):
    """An action can take several commands. Each stores its own part, and `joined` puts them together."""

    WHOLE = auto()
    PRELUDE = auto()  # of the same character's next beat
    SEQUEL = auto()  # of their last


class Beat(BaseBeat):
    part: BeatPart = BeatPart.WHOLE
    secret: bool = False
    words: Message | str = ""  # the GM's own for the intention, or the secret cause of a harm
    reason: Message | None = None  # why it was in vain
    lines: tuple[Message, ...] = ()  # its dice and its arithmetic

    def extended(self, other: "Beat") -> Self:
        first, second = (other, self) if other.part is BeatPart.PRELUDE else (self, other)
        changes: dict[str, object] = {
            "effects": first.effects + second.effects,
            "lines": first.lines + second.lines,
            "names": {**first.names, **second.names},
        }
        if other.verdict:
            changes |= {"verdict": other.verdict, "count": other.count}
        return self.model_copy(update=changes)


def joined(parts: Iterable[Beat]) -> list[Beat]:
    """The whole beats of one turn. A part that belongs to none, or to none yet, stays by itself."""
    beats: list[Beat | None] = []
    last: dict[int | None, int] = {}
    preludes: dict[int | None, list[int]] = {}
    for part in parts:
        if part.part is BeatPart.SEQUEL and part.who in last and (whole := beats[last[part.who]]):
            beats[last[part.who]] = whole.extended(part)
            continue
        if part.part is BeatPart.PRELUDE:
            preludes.setdefault(part.who, []).append(len(beats))
        elif part.verb:
            for place in reversed(preludes.pop(part.who, [])):
                part, beats[place] = part.extended(beats[place] or Beat()), None
            last[part.who] = len(beats)
        beats.append(part)
    return [beat for beat in beats if beat]


def one_line_each(beat: Beat) -> Iterator[Beat]:
    if beat.verb or beat.who or len(beat.lines) < 2:
        yield beat
    else:
        yield from (Beat(lines=(line,)) for line in beat.lines[:-1])
        yield beat.model_copy(update={"lines": beat.lines[-1:]})


def key_of(beat: Beat) -> str:
    """That of its line, if it is only a line."""
    return beat.lines[0].key if beat.lines and not beat.verb else ""


def net_changes(beats: Iterable[BaseBeat]) -> dict[int, dict[str, Changed]]:
    """By character and measure, from the first beat's start to the last one's end."""
    found: dict[int, dict[str, Changed]] = {}
    for change in (change for beat in beats for change in beat.effects_of(Changed)):
        own = found.setdefault(change.who, {})
        if earlier := own.get(change.measure):
            change = earlier.model_copy(update={"after": earlier.after + change.rise})
        own[change.measure] = change
    return found


def rewound(measures: Mapping[str, int], changes: Mapping[str, Changed]) -> Mapping[str, int]:
    """As they were before those changes."""
    return {**measures, **{name: measures.get(name, 0) - change.rise for name, change in changes.items()}}


def subject_of(effect: Effect) -> int | None:
    match effect:
        case CardMoved():
            return effect.holder
        case Walked():
            return effect.token
        case Changed():
            return effect.who
    return None
