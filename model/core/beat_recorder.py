"""Sorts what one command logs and changes into beats."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from model.core.beats import OUT, Beat, BeatPart, Changed, Effect, Walked, subject_of
from model.core.messages import Message
from model.core.state import BaseCharacter, Key, State

Measuring = Callable[[State, int], Mapping[str, int]]


@dataclass
class OpenBeat:
    fields: dict[str, Any] = field(default_factory=dict)
    effects: list[Effect] = field(default_factory=list)
    lines: list[Message] = field(default_factory=list)

    @property
    def who(self) -> int | None:
        return self.fields.get("who")


class BeatRecorder:
    """No rule reports a gauge or a placed token: they are compared whenever the beat changes."""

    def __init__(self, before: State, measure: Measuring | None) -> None:
        self.current = OpenBeat()
        self.beats = [self.current]
        self.touched: set[int] = set()
        self._before, self._measure = before, measure
        self._measures: dict[int, Mapping[str, int]] = {}
        self._tokens: dict[int, Any] = {}
        self._compared = 0
        self.secret = False  # for the whole command

    def _note_changes(self, state: State) -> None:
        assert self._measure
        walks = {e.token: e for e in self.current.effects[self._compared :] if isinstance(e, Walked)}
        for id in sorted(self.touched):
            if state.find(BaseCharacter, id) and self._before.find(BaseCharacter, id):
                old = self._measures.get(id) or self._measure(self._before, id)
                new = self._measures[id] = self._measure(state, id)
                self.current.effects += (
                    Changed(who=id, measure=name, before=old.get(name, 0), after=new.get(name, 0))
                    for name in {**new, **old}
                    if old.get(name, 0) != new.get(name, 0)
                )
            # By its kind, since the board is a layer above this one.
            was: Any = self._tokens.get(id) or self._before.at(Key("token", id))
            now: Any = state.at(Key("token", id))
            self._tokens[id] = now
            if was and now and was.map == now.map:
                ends = (walks[id].squares[-1] if id in walks else was.square, now.square)
                if ends[0] != ends[1]:
                    self.current.effects.append(Walked(token=id, squares=ends, placed=True))

    def switch(self, state: State, beat: OpenBeat) -> None:
        if self._measure and self.touched:
            self._note_changes(state)
        self.touched.clear()
        self.current, self._compared = beat, len(beat.effects)

    def opened(self, **fields: object) -> OpenBeat:
        self.beats.append(beat := OpenBeat(fields))
        return beat

    def last_of(self, who: int | None) -> OpenBeat:
        if who is None:
            return self.current if not self.current.fields else self.opened()
        own = (
            b for b in reversed(self.beats) if b.who == who and b.fields.get("part") is not BeatPart.PRELUDE
        )
        return next(own, None) or self.opened(who=who, part=BeatPart.SEQUEL)

    def that_felled(self, state: State, id: int) -> OpenBeat:
        self.switch(state, self.current)
        for beat in reversed(self.beats):
            if any(isinstance(e, Changed) and (e.who, e.measure) == (id, OUT) for e in beat.effects):
                return beat
        return self.current

    def finished(self, state: State) -> tuple[Beat, ...]:
        self.switch(state, self.current)

        def closed(beat: OpenBeat) -> Beat:
            ids = {beat.who, beat.fields.get("target"), *map(subject_of, beat.effects)}
            known = (state.find(BaseCharacter, id) or self._before.find(BaseCharacter, id) for id in ids)
            names = {character.id: character.name for character in known if character}
            effects, lines = tuple(beat.effects), tuple(beat.lines)
            return Beat(**beat.fields, effects=effects, lines=lines, names=names, secret=self.secret)

        told = (b for b in self.beats if b.lines or b.effects or {"verb", "verdict"} & b.fields.keys())
        return tuple(map(closed, told))
