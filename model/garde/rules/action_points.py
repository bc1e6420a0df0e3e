"""What each action costs and when it is allowed: the one answer that buttons and commands both use."""

from collections.abc import Iterator
from dataclasses import dataclass

from model.core.messages import Message, say
from model.garde.state.fight import Deed, Fighter, PendingRoll
from model.garde.state.scene import Scene

SLOPPY_MALUS = 2
MOST_EFFORT = 6
MOST_COMPLEXITY = 6


@dataclass(frozen=True)
class Price:
    base: int
    effort: int = 0
    sloppy: bool = False
    rush: int = 0
    saved: int = 0

    @property
    def own(self) -> int:
        """The action alone. Bâclée takes one off, but never the last."""
        return max(1, self.base + self.effort - self.sloppy)

    @property
    def total(self) -> int:
        return max(0, self.own - self.saved) + self.rush


def price(scene: Scene, id: int, deed: Deed, effort: int = 0, sloppy: bool = False, moves: int = 1) -> Price:
    fighter = scene.fighter(id)
    base = scene.armour(id).inertia * moves if deed is Deed.MOVE else scene.weapon(id).inertia
    saved = fighter.saving.paid if fighter.saving and fighter.saving.deed is deed else 0
    return Price(base, effort, sloppy, fighter.rush, saved)


def plain_price(scene: Scene, id: int, points: int) -> Price:
    """For what costs just the points put into it: preparing, filling or mending the guard."""
    return Price(points, rush=scene.fighter(id).rush)


def price_to_follow(scene: Scene, id: int, rank: int) -> Price:
    """The weapon's Inertie, plus the points needed to rush up to that rank."""
    return Price(scene.weapon(id).inertia, rush=max(0, rank - scene.fighter(id).points))


def cost_refusals(scene: Scene, id: int, cost: Price) -> Iterator[Message]:
    points = scene.fighter(id).points
    if scene.is_out(id):
        yield say("refusal.out", who=scene.name(id))
    elif cost.total > points:
        yield say("refusal.points", who=scene.name(id), needed=cost.total, points=points)


def turn_refusals(scene: Scene, id: int, while_engaged: bool = False) -> Iterator[Message]:
    engagement = scene.engagement(id)
    if engagement and not while_engaged:
        yield say("refusal.engaged", who=scene.name(id))
    if (actor := scene.actor) != id and not (engagement and actor in engagement.pair):
        yield say("refusal.not_your_turn", who=scene.name(id))


def blow_refusals(scene: Scene, id: int, target: int, cost: Price) -> Iterator[Message]:
    yield from turn_refusals(scene, id)
    if scene.is_out(target):
        yield say("refusal.out", who=scene.name(target))
    if gap := scene.gap(id, target):
        yield say("refusal.gap", who=scene.name(target), gap=gap)
    if cost.sloppy and cost.base + cost.effort == 1:
        yield say("refusal.sloppy_for_nothing")
    yield from cost_refusals(scene, id, cost)


def may_save_for(scene: Scene, id: int, cost: Price) -> bool:
    """Only when a whole round's points would not be enough, and these are not either."""
    fighter = scene.fighter(id)
    return cost.own > fighter.allowance and cost.total > fighter.points > fighter.rush


def sloppy_pays(scene: Scene, id: int) -> bool:
    """Whether Bâclée would make an attack any cheaper."""
    return scene.weapon(id).inertia > 1


def fill_refusals(scene: Scene, id: int) -> Iterator[Message]:
    if scene.character(id).guard_broken:
        yield say("refusal.guard_broken", who=scene.name(id))


def spare_points(fighter: Fighter) -> int:
    return max(0, fighter.points - fighter.rush)


def most_to_prepare(fighter: Fighter) -> int:
    return max(0, min(spare_points(fighter), fighter.allowance - fighter.prepared))


def boxes_through(potential: int, complexity: int, effort: int) -> int:
    """A blow to the guard: Complexité is its Gravité, effort its Pénétration, Potentiel the Résistance."""
    return max(0, complexity - max(0, potential - effort))


def feint_damage(scene: Scene, target: int, complexity: int, effort: int) -> int:
    return boxes_through(scene.character(target).guard_potential, complexity, effort)


def likely_feint(scene: Scene, id: int, target: int) -> tuple[int, int]:
    """The effort that is affordable and useful, and the Complexité that does two boxes with it."""
    potential = scene.character(target).guard_potential
    effort = max(
        1, min(potential, MOST_EFFORT, scene.fighter(id).points - price(scene, id, Deed.FEINT).total)
    )
    return effort, min(MOST_COMPLEXITY, max(0, potential - effort) + 2)


def smallest_rush(scene: Scene, id: int) -> int:
    """The bid that beats the rank of everyone else in the order."""
    to_beat = max((other.rank for other in scene.order() if other.id != id), default=0)
    return max(1, to_beat + 1 - scene.fighter(id).points)


def rush_refusals(scene: Scene, id: int, extra: int) -> Iterator[Message]:
    fighter = scene.fighter(id)
    if 0 < extra < smallest_rush(scene, id):
        yield say("refusal.rush_too_low", who=scene.name(id), rank=fighter.points + smallest_rush(scene, id))
    if extra:
        yield from cost_refusals(scene, id, Price(1, rush=extra))


def may_rush(scene: Scene, id: int) -> bool:
    """Whether this fighter can cut in, and still have a point left to act with."""
    idle = not scene.waiting and scene.actor != id
    engagement = scene.engagement(id)
    already_up = engagement is not None and scene.actor in engagement.pair
    return idle and not already_up and not any(rush_refusals(scene, id, smallest_rush(scene, id)))


def engage_refusals(scene: Scene, roll: PendingRoll) -> Iterator[Message]:
    defender = roll.target
    for id in (defender, roll.actor):
        if scene.engagement(id):
            yield say("refusal.engaged", who=scene.name(id))
    if gap := scene.gap(defender, roll.actor):
        yield say("refusal.gap", who=scene.name(roll.actor), gap=gap)
    yield from cost_refusals(scene, defender, price_to_follow(scene, defender, roll.rank))


def pair_rank(scene: Scene, pair: tuple[int, int]) -> int:
    return max(scene.fighter(id).rank for id in pair)


def oppose_refusals(scene: Scene, pair: tuple[int, int]) -> Iterator[Message]:
    yield from turn_refusals(scene, pair[0], while_engaged=True)
    for id in pair:
        yield from cost_refusals(scene, id, price_to_follow(scene, id, pair_rank(scene, pair)))


def proposed_guard(scene: Scene, id: int) -> int:
    """Fills what it can, but keeps enough to strike someone in reach, or else to move."""
    target = scene.likely_target(id)
    kept = scene.armour(id).inertia if target is None or scene.gap(id, target) else scene.weapon(id).inertia
    return min(scene.character(id).points_to_fill_guard, max(0, scene.action_points(id) - kept))


def opening_guard(scene: Scene, id: int) -> int:
    chosen = scene.fighter(id).guard_points
    return (
        proposed_guard(scene, id) if chosen is None else min(chosen, scene.character(id).points_to_fill_guard)
    )
