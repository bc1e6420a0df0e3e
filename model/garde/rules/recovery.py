"""Repos: Fatigue and the guard's damage go. Blessure needs healing. This rule is ours."""

from model.core.draft import Draft
from model.garde.state.gear import FIST
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character


def rest(draft: Draft, id: int, heals: bool) -> None:
    before = draft.get(Character, id)
    after = draft.put(before.but(fatigue=(), guard_damage=0, wounds=() if heals else before.wounds))
    if before.is_out and not after.is_out and after.in_hand == FIST and not Scene(draft).in_fight(id):
        draft.put(after.but(in_hand=next(iter(after.weapons), FIST)))
