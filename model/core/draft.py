"""The working copy on which one command runs."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from hashlib import blake2b
from typing import TypeVar

from model.core.beat_recorder import BeatRecorder, Measuring, OpenBeat
from model.core.beats import Act, BeatPart, Effect, Verdict
from model.core.messages import Argument, Message, RuleViolation, say
from model.core.state import Campaign, E, Entity, Key, LastId, RandomState, State

T = TypeVar("T", bound=str)
_MEASURED = ("character", "token")


class Draft(State):
    """Thrown away if the command raises, so a refusal never leaves half a change."""

    def __init__(self, before: Campaign, forced: bool = False, measure: Measuring | None = None) -> None:
        self.before = before
        self.forced = forced
        self.recorder = BeatRecorder(before, measure)
        self.overruled: list[Message] = []
        self._touched: dict[Key, Entity | None] = {}
        self._copies: dict[str, dict[int, Entity]] = {}
        self._kinds: dict[str, Mapping[int, Entity]] = dict(before._kinds)

    def _own(self, kind: str) -> dict[int, Entity]:
        if kind not in self._copies:
            self._kinds[kind] = self._copies[kind] = dict(self._kinds.get(kind, {}))
        return self._copies[kind]

    def put(self, entity: E) -> E:
        kind, id = entity.kind, entity.id
        self._own(kind)[id] = self._touched[Key(kind, id)] = entity
        if kind in _MEASURED:
            self.recorder.touched.add(id)
        return entity

    def edit(self, kind: type[E], id: int = 0, /, **changes: object) -> E:
        return self.put(self.get(kind, id).but(**changes))

    def remove(self, kind: type[Entity], id: int = 0) -> None:
        self._own(kind.kind).pop(id, None)
        self._touched[Key(kind.kind, id)] = None

    def changes(self) -> dict[Key, Entity | None]:
        return {key: after for key, after in self._touched.items() if after != self.before.at(key)}

    def new_id(self) -> int:
        return self.edit(LastId, last=self.get(LastId).last + 1).last

    def die(self, sides: int) -> int:
        """A hash rather than `random`, whose sequences may change with the Python version."""
        chance = self.get(RandomState)
        chance = self.put(RandomState(seed=chance.seed, counter=chance.counter + 1))
        digest = blake2b(f"{chance.seed}:{chance.counter}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % sides + 1

    def pick(self, counts: Mapping[T, int]) -> T:
        """One card out of a pile given as counts."""
        pile = [face for face in sorted(counts) for _ in range(counts[face])]
        return pile[self.die(len(pile)) - 1]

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
