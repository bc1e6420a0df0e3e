"""Préparer: each point spent gives +1 on the fighter's next test with a weapon.

The bonus is at most one round's points, and lapses at the end of the next round.
"""

from collections.abc import Iterator

from model.core.draft import Draft
from model.core.messages import Message, say
from model.garde.rules.action_points import spare_points
from model.garde.state.fight import Fight, Fighter
from model.garde.state.scene import Scene

MOST_PREPARED = 30


def most_to_prepare(fighter: Fighter) -> int:
    return max(0, min(spare_points(fighter), fighter.allowance - fighter.prepared, MOST_PREPARED))


def prepare_refusals(scene: Scene, id: int, points: int) -> Iterator[Message]:
    fighter = scene.fighter(id)
    if fighter.prepared + points > fighter.allowance:
        yield say("refusal.over_prepared", who=scene.name(id), most=fighter.allowance)


def prepare(draft: Draft, id: int, points: int) -> None:
    scene = Scene(draft)
    bonus = scene.fighter(id).prepared + points
    draft.edit(Fighter, id, prepared=bonus, prepared_until=scene.fight.round + 1)
    draft.log("log.prepares", who=scene.name(id), bonus=bonus)


def use_preparation(draft: Draft, id: int) -> None:
    draft.edit(Fighter, id, prepared=0)


def lapse_preparation(draft: Draft, fighter: Fighter) -> None:
    if fighter.prepared and fighter.prepared_until < draft.get(Fight).round:
        use_preparation(draft, fighter.id)
        draft.log("log.preparation_lapses", who=Scene(draft).name(fighter.id))
