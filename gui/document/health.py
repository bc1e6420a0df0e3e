"""How a character is, as far as the beats have been shown."""

from typing import NamedTuple

from gui.document.document import CampaignDocument
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.bars import GaugeBar
from model.core.beats import OUT, net_changes, rewound
from model.core.memo import by_identity
from model.fight.measures import GUARD, Measures, Readings
from model.rulesets.registry import ruleset


class Health(NamedTuple):
    bars: tuple[GaugeBar, ...]
    harm: float
    out: bool
    guard: int | None


def health_from(measures: Measures, now: Readings, earlier: Readings | None = None) -> Health:
    """What was marked since `earlier` stands out."""
    gauges = zip(measures.gauges(now), measures.gauges(now if earlier is None else earlier), strict=True)
    bars = tuple(
        GaugeBar(
            word(new.name), theme.GAUGES[new.name], new.marked, new.size, max(0, new.marked - old.marked)
        )
        for new, old in gauges
    )
    return Health(bars, measures.harm(now), bool(now.get(OUT)), now.get(GUARD))


_changes = by_identity(2)(net_changes)


def health(document: CampaignDocument, id: int) -> Health:
    measures = ruleset(document.state.rules).measures
    final, turn = measures.of(document.state, id), document.story.turn
    earlier = rewound(final, _changes(turn).get(id, {})) if turn else None
    return health_from(measures, rewound(final, document.playback.ahead.get(id, {})), earlier)
