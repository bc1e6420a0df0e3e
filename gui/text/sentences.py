"""A beat as one sentence to read aloud, in spans that each have a tone."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from gui.text.language import tr
from gui.text.wording import word
from model.core.beats import OUT, BaseBeat, Beat, Changed, Verdict, net_changes
from model.core.messages import say
from model.fight.measures import GUARD, Measures

_SLOT = re.compile("(\ue000[a-z]+\ue000)")
_MERE_HITS = (Verdict.HIT, Verdict.STRUCK)


class Tone(Enum):
    PLAIN = auto()
    NAME = auto()
    HARM = auto()
    RESULT = auto()


class Span(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN


def plain_text(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


def _slots(*names: str) -> dict[str, str]:
    return {name: f"\ue000{name}\ue000" for name in names}


def _filled(text: str, **parts: list[Span]) -> list[Span]:
    """The template is cut before anything is put in, so that a name stays text."""
    pieces = enumerate(_SLOT.split(text))
    return [
        span
        for n, piece in pieces
        for span in (parts.get(piece[1:-1], []) if n % 2 else [Span(piece)])
        if span.text
    ]


def _listed(spans: list[Span]) -> list[Span]:
    return [part for span in spans for part in (Span(", "), span)][1:]


def _subject(beat: BaseBeat) -> int:
    return (beat.who if beat.verdict is Verdict.BANKED else beat.target or beat.who) or 0


def results(beat: BaseBeat, measures: Measures) -> dict[int, list[Span]]:
    """What it did to each. The verdict goes with the target, or else with whoever acts."""
    found: dict[int, list[Span]] = {}
    for id, changes in net_changes([beat]).items():
        ordered = sorted(changes.values(), key=lambda change: change.measure == OUT)
        told = (
            (change, measures.told(change))
            for change in ordered
            if change.rise and not (change.measure == GUARD and OUT in changes)
        )
        if spans := [
            Span(word(text), Tone.RESULT if c.measure == GUARD else Tone.HARM) for c, text in told if text
        ]:
            found[id] = spans
    subject = _subject(beat)
    if beat.verdict and subject and not (beat.verdict in _MERE_HITS and subject in found):
        verdict = word(say(f"verdict.{beat.verdict}", count=beat.count))
        found[subject] = [Span(verdict, Tone.RESULT), *found.get(subject, ())]
    return found


def beat_sentence(beat: BaseBeat, measures: Measures) -> list[Span]:
    """Of bystanders, it tells only those who fall."""

    def name(id: int | None) -> list[Span]:
        return [Span(beat.names.get(id or 0, ""), Tone.NAME)]

    def with_results(head: list[Span], spans: list[Span]) -> list[Span]:
        return [
            *(
                _filled(tr("{who}: {result}", **_slots("who", "result")), who=head, result=_listed(spans))
                if spans
                else head
            ),
            Span("."),
        ]

    found, sentences = results(beat, measures), []
    if beat.verb:
        words, reason = (beat.words, beat.reason) if isinstance(beat, Beat) else ("", None)
        text = word(say(beat.verb.key, **{**beat.verb.args, **_slots("who", "target")}))
        if words := words or beat.cause:
            text = tr(
                "{who} ({words})", **_slots("who", "words")
            ) + f" → {_slots('target')['target']}" * bool(beat.target)
        own = [Span(words if isinstance(words, str) else word(words))]
        spans = found.pop(_subject(beat), [])
        if reason and beat.verdict is Verdict.IN_VAIN:
            spans[:1] = [Span(word(reason), Tone.RESULT)]
        sentences.append(
            with_results(_filled(text, who=name(beat.who), target=name(beat.target), words=own), spans)
        )
    fallen = {change.who for change in beat.effects_of(Changed) if change.measure == OUT}
    sentences += [
        with_results(name(id), spans) for id, spans in found.items() if id in fallen or not beat.verb
    ]
    return [span for sentence in sentences for span in (Span(" "), *sentence)][1:]
