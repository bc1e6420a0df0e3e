"""What Garde's beats and gauges measure. `wounds.3` counts the marked Blessure boxes of level 3."""

from collections import Counter

from model.core.beats import OUT, Changed
from model.core.messages import Message, say
from model.core.state import State
from model.fight.measures import GUARD, GaugeReading, Measures, Readings
from model.garde.rules.damage import mark_term
from model.garde.rules.guard import guard_of
from model.garde.state.degrees import HIGHEST
from model.garde.state.sheet import Character, Gauge


def _of(state: State, id: int) -> Readings:
    character = state.get(Character, id)
    boxes = Counter(f"{gauge}.{level}" for gauge in Gauge for level, _ in sorted(character.marked(gauge)))
    return {**boxes, GUARD: guard_of(character).level, OUT: int(character.is_out)}


def _gauge(readings: Readings, gauge: Gauge) -> GaugeReading:
    level = next((level for level in range(HIGHEST, 0, -1) if readings.get(f"{gauge}.{level}")), 0)
    return GaugeReading(gauge, level, HIGHEST, level / HIGHEST)


def _told(change: Changed) -> Message | None:
    if change.measure == GUARD:
        return say("change.guard", before=change.before, after=change.after)
    if change.rise <= 0:
        return None
    gauge, _, level = change.measure.partition(".")
    return mark_term(Gauge(gauge), int(level)) if level else say("change.out")


MEASURES = Measures(
    _of,
    lambda readings: tuple(_gauge(readings, gauge) for gauge in Gauge),
    _told,
    lambda state, id, measure: measure != GUARD or state.get(Character, id).appraised,
)
