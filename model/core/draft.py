"""The working copy on which one command runs."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from hashlib import blake2b
from itertools import accumulate
from typing import Any, TypeVar, cast

from model.core.beat_recorder import BeatRecorder, Measuring, OpenBeat
from model.core.beats import Act, BeatPart, Effect, Verdict
from model.core.messages import Argument, Message, RuleViolation, say
from model.core.state import MEMOS, Campaign, E, Entity, Key, LastId, RandomState, State

T = TypeVar("T", bound=str)
_MEASURED = ("character", "token")
_NO_BEAT = nullcontext()


def _face(seed: int, number: int, sides: int) -> int:
    """A hash rather than `random`, whose sequences may change with the Python version."""
    return int.from_bytes(blake2b(b"%d:%d" % (seed, number), digest_size=8).digest()) % sides + 1


class Draft(State):
    """Thrown away if the command raises, so a refusal never leaves half a change."""

    # Whether anyone will read the beats. A rule asks only where telling them takes real work.
    is_told = True

    def __init__(self, before: Campaign, forced: bool = False, measure: Measuring | None = None) -> None:
        self.before = before
        self.forced = forced
        self.recorder = BeatRecorder(before, measure)
        self.overruled: list[Message] = []
        self._touched: dict[tuple[str, int], Entity | None] = {}
        self._copies: dict[str, dict[int, Entity]] = {}
        self._kinds: dict[str, Mapping[int, Entity]] = dict(before._kinds)
        self._kept = dict(before._kept)

    def _own(self, kind: str) -> dict[int, Entity]:
        for memo in MEMOS.get(kind, ()):
            self._kept.pop(memo, None)
        if kind not in self._copies:
            self._kinds[kind] = self._copies[kind] = dict(self._kinds.get(kind, {}))
        return self._copies[kind]

    def put(self, entity: E) -> E:
        kind, id = entity.kind, entity.id
        table = self._own(kind)
        comes_early = id not in table and table and id < next(reversed(table))
        table[id] = self._touched[kind, id] = entity
        if comes_early:
            self._kinds[kind] = self._copies[kind] = dict(sorted(table.items()))
        if kind in _MEASURED and self.is_told:
            self.recorder.touched.add(id)
        return entity

    def edit(self, kind: type[E], id: int = 0, /, **changes: object) -> E:
        return self.put(self.get(kind, id).but(**changes))

    def remove(self, kind: type[Entity], id: int = 0) -> None:
        self._own(kind.kind).pop(id, None)
        self._touched[kind.kind, id] = None

    def edited(self, kind: type[E]) -> list[E]:
        """Those that were put, in that order, and are still there."""
        name = kind.kind
        return [cast(E, after) for key, after in self._touched.items() if key[0] == name and after]

    def changes(self) -> dict[Key, Entity | None]:
        touched = ((Key(*key), after) for key, after in self._touched.items())
        return {key: after for key, after in touched if after != self.before.at(key)}

    def new_id(self) -> int:
        serial = self.get(LastId)
        return self.put(serial.but(last=serial.last + 1)).last

    def _count_dice(self, count: int) -> tuple[int, int]:
        chance = self.get(RandomState)
        return chance.seed, self.put(chance.but(counter=chance.counter + count)).counter

    def dice(self, count: int, sides: int) -> list[int]:
        seed, last = self._count_dice(count)
        return [_face(seed, number, sides) for number in range(last - count + 1, last + 1)]

    def die(self, sides: int) -> int:
        return _face(*self._count_dice(1), sides)

    def pick(self, counts: Mapping[T, int]) -> T:
        """One card out of a pile given as counts."""
        faces = sorted(counts)
        tops = list(accumulate(map(counts.__getitem__, faces)))
        return faces[bisect_left(tops, self.die(tops[-1]))]

    def log(self, key: str, /, **args: Argument) -> None:
        self.lines.append(say(key, **args))

    @property
    def lines(self) -> list[Message]:
        """Those of the beat that is being told."""
        return self.recorder.current.lines

    @property
    def teller(self) -> int | None:
        """Whose beat is being told."""
        return self.recorder.current.who

    def show(self, effect: Effect) -> None:
        self.recorder.current.effects.append(effect)

    def judge(self, verdict: Verdict, count: int = 0) -> None:
        """Says what came of the beat that is being told."""
        if self.teller is not None:
            self.recorder.current.fields |= {"verdict": verdict, "count": count}

    @contextmanager
    def _telling(self, beat: OpenBeat) -> Iterator[None]:
        recorder, outer = self.recorder, self.recorder.current
        recorder.switch(self, beat)
        yield
        recorder.switch(self, outer if outer.fields or outer is recorder.beats[-1] else recorder.opened())

    def beat(
        self, act: Act, verb: Message, who: int | None, target: int | None = None, **fields: object
    ) -> AbstractContextManager[None]:
        """What is logged, shown or changed within it belongs to a new beat."""
        return self._telling(self.recorder.opened(act=act, verb=verb, who=who, target=target, **fields))

    def prelude(self, who: int) -> AbstractContextManager[None]:
        """For what leads up to that character's next beat, such as its dice."""
        return self._telling(self.recorder.opened(who=who, part=BeatPart.PRELUDE))

    def sequel(self, who: int | None) -> AbstractContextManager[None]:
        """Goes on with that character's last beat, even if an earlier command began it."""
        return self._telling(self.recorder.last_of(who))

    def fall_of(self, id: int) -> AbstractContextManager[None]:
        """Goes on with the beat that felled them."""
        return self._telling(self.recorder.that_felled(self, id))

    def refuse(self, reason: Message) -> None:
        """Stop the command, unless the GM forces it: then it goes on, and the log says so."""
        if not self.forced:
            raise RuleViolation(reason)
        if reason not in self.overruled:
            self.overruled.append(reason)

    def refuse_any(self, reasons: Iterable[Message]) -> None:
        for reason in reasons:
            self.refuse(reason)


class UntoldDraft(Draft):
    """For a fight that nobody watches: it keeps no beats."""

    is_told = False

    def _ignore(self, /, *_args: object, **_fields: object) -> Any:
        return _NO_BEAT

    log = show = judge = beat = prelude = sequel = fall_of = _ignore

    def changes(self) -> dict[Key, Entity | None]:
        """With those that were put back as they were, since no undo step will hold them."""
        return {Key(*key): after for key, after in self._touched.items()}
