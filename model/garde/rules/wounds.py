"""Blessure et Fatigue: what the two gauges do to a fighter.

Mental absorbs Fatigue first, and what is left of it offsets Blessure. The rest of Blessure comes off
every test and off action points. The rest of Fatigue lowers the most that a die may read.
At level 6 of either gauge a fighter is out (mourant or inconscient), with no points and no guard.
"""

from typing import NamedTuple

from model.core.draft import Draft
from model.core.messages import say
from model.garde.state.fight import Fighter
from model.garde.state.sheet import Character, Gauge


class Health(NamedTuple):
    """Mental, and the level of each gauge."""

    mind: int
    wound: int
    fatigue: int

    @property
    def wound_malus(self) -> int:
        return max(0, self.wound - max(0, self.mind - self.fatigue))

    @property
    def fatigue_malus(self) -> int:
        return max(0, self.fatigue - self.mind)

    @property
    def die_cap(self) -> int:
        return max(1, 6 - self.fatigue_malus)


def health_of(character: Character) -> Health:
    return Health(character.mind, character.level(Gauge.WOUNDS), character.level(Gauge.FATIGUE))


def fall(draft: Draft, character: Character) -> None:
    state = say("fall.dying") if character.is_dying else say("fall.unconscious")
    draft.log("log.out", who=character.name, state=state)
    draft.put(character.but(guard_filled=0))
    if draft.find(Fighter, character.id):
        draft.edit(Fighter, character.id, points=0, rush=0, prepared=0, saving=None)
