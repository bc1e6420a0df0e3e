"""What Affrontement's beats and gauges measure."""

from model.affrontement.state.cards import HELD_PILES, Pile
from model.affrontement.state.fight import Scene
from model.affrontement.state.gear import Carry
from model.affrontement.state.sheet import RuleState, Secret
from model.core.beats import OUT, Changed
from model.core.messages import Message, say
from model.core.state import State
from model.fight.measures import GaugeReading, Measures, Readings

# The players' gauge for an opponent whose limits they do not know.
USUAL_LIMIT = 6
_STATES = (RuleState.PRONE, RuleState.DAZED, RuleState.PANICKED)
_PLAIN_TO_SEE = {OUT, "dropped", *HELD_PILES, *_STATES}


def _of(state: State, id: int) -> Readings:
    scene = Scene(state)
    character, rules = scene.character(id), scene.rules
    return {
        **{pile.value: character.count(pile) for pile in HELD_PILES},
        **{f"most_{pile}": character.bearable(pile, rules) for pile in HELD_PILES},
        **{shown.value: int(shown in character.states) for shown in _STATES},
        "dropped": sum(item.carry is Carry.DROPPED for item in character.equipment),
        "endurance": character.endurance,
        OUT: int(character.is_out(rules)),
    }


def _gauge(readings: Readings, pile: Pile) -> GaugeReading:
    marked = readings.get(pile, 0)
    size = readings.get(f"most_{pile}", max(USUAL_LIMIT, marked - readings.get(OUT, 0))) + 1
    return GaugeReading(pile, marked, size, marked / size)


def _told(change: Changed) -> Message | None:
    if change.rise <= 0 or change.measure not in _PLAIN_TO_SEE:
        return None
    return say(f"change.{change.measure}", count=change.rise)


def _is_public(state: State, id: int, measure: str) -> bool:
    """An appraisal gives Vigueur, and so the PV, but never Volonté."""
    appraised = Secret.TECHNIQUE in Scene(state).character(id).appraised
    return measure in _PLAIN_TO_SEE or (appraised and measure == f"most_{Pile.WOUNDS}")


MEASURES = Measures(_of, lambda readings: tuple(_gauge(readings, p) for p in HELD_PILES), _told, _is_public)
