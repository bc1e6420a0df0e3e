"""Précipitée: a fighter adds points to an action's price, to act out of turn at that much higher a rank.

With 5 free points, a bid of 3 acts at rank 8 and leaves 2 for the action. A bid must beat everyone else's
rank and leave a point to act with. It is paid with the action, and until then it can be withdrawn.
"""

from collections.abc import Iterator

from model.core.draft import Draft
from model.core.messages import Message, say
from model.garde.rules.action_points import Price, cost_refusals, spare_points
from model.garde.rules.order import is_in_order
from model.garde.state.fight import Fighter, Phase
from model.garde.state.scene import Scene

MOST_BID = 30


def bid_to_reach(fighter: Fighter, rank: int) -> int:
    return max(0, rank - fighter.points)


def smallest_rush(scene: Scene, id: int) -> int:
    others = (other for other in scene.fighters if other.id != id and is_in_order(other))
    to_beat = max((other.rank for other in others), default=0) if scene.phase is Phase.PLAY else 0
    return max(1, bid_to_reach(scene.fighter(id), to_beat + 1))


def rush_refusals(scene: Scene, id: int, extra: int) -> Iterator[Message]:
    if 0 < extra < (least := smallest_rush(scene, id)):
        yield say("refusal.rush_too_low", who=scene.name(id), rank=scene.fighter(id).points + least)
    if extra:
        yield from cost_refusals(scene, id, Price(1, rush=extra))


def bid(draft: Draft, id: int, extra: int) -> None:
    draft.refuse_any(rush_refusals(Scene(draft), id, extra))
    draft.edit(Fighter, id, rush=extra)


def pay_bid_alone(draft: Draft, fighter: Fighter) -> None:
    """For someone who rushed to do something that is free."""
    if fighter.rush:
        draft.log("log.rushes", who=Scene(draft).name(fighter.id), rank=fighter.rank, points=fighter.rush)
        draft.put(fighter.but(points=spare_points(fighter), rush=0))
