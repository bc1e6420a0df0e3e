"""Adaptation: a fighter's successes go to the main action, movement, counters and side costs."""

from collections.abc import Iterator

from model.affrontement.rules import counters, movement, side_costs
from model.affrontement.state.fight import Allocation, Fighter, Scene
from model.core.messages import Message, say, term


def cost(scene: Scene, id: int, allocation: Allocation) -> int:
    extras = side_costs.total_price(scene.character(id), allocation.side_costs)
    return allocation.main + sum(allocation.counters.values()) + movement.cost(scene, id, allocation) + extras


def unspent(scene: Scene, fighter: Fighter) -> int:
    return fighter.budget - cost(scene, fighter.id, fighter.allocation)


def refusals(scene: Scene, fighter: Fighter, allocation: Allocation) -> Iterator[Message]:
    id = fighter.id
    if movement.metres(scene, id, allocation) and (reason := movement.refusal(scene, fighter, allocation)):
        yield reason
    for against in allocation.counters:
        if reason := counters.refusal(scene, fighter, scene.fighter(against)):
            yield reason
    if (spent := cost(scene, id, allocation)) > fighter.budget:
        yield say("refusal.over_budget", who=scene.name(id), needed=spent, budget=fighter.budget)
    if allocation.main and not fighter.announcement.spec.has_main:
        yield say("refusal.no_main", action=term(fighter.announcement.action))
    yield from side_costs.refusals(scene, fighter, allocation)
    if movement.is_blocked(scene, id, allocation.path):
        yield say("refusal.no_way")


def rebalanced(scene: Scene, fighter: Fighter, wanted: Allocation) -> Allocation:
    """Makes room for a change: the main action gives way first, then the counters that were not touched.

    Successes freed by the change go back to the main action.
    """
    before, id = fighter.allocation, fighter.id
    excess = cost(scene, id, wanted) - fighter.budget
    main, kept = wanted.main, dict(wanted.counters)
    needed = side_costs.taking_in_hand(scene.character(id), fighter.announcement)
    armed = needed is None or needed in wanted.side_costs
    if main == before.main:
        freed = cost(scene, id, before) - cost(scene, id, wanted)
        if freed > 0 and excess < 0 and fighter.announcement.spec.has_main and armed:
            main += min(freed, -excess)
        elif needed in before.side_costs and not armed:
            main, excess = 0, excess - main
        elif excess > 0:
            main, excess = max(0, main - excess), excess - main
    for against, count in wanted.counters.items():
        if excess > 0 and count == before.counters.get(against):
            kept[against], excess = max(0, count - excess), excess - count
    return wanted.but(main=main, counters={id: n for id, n in kept.items() if n}, by_hand=True)
