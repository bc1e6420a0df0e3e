"""An allocation that does what was announced, for the rows that the GM has not touched."""

from collections.abc import Iterable
from itertools import product

from model.affrontement.rules import blows, movement
from model.affrontement.rules.dropped_items import passes_by, way_to
from model.affrontement.rules.initiative import is_locked
from model.affrontement.rules.reach import counts_before_moving, reach_miss, reach_of
from model.affrontement.rules.side_costs import STAND, swap_costs, taking_in_hand, total_price
from model.affrontement.rules.turn.allocating import cost, unspent
from model.affrontement.rules.turn.turn_preview import TurnPreview, preview_turn
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Pile
from model.affrontement.state.fight import UNSPENT, Allocation, Chore, Fighter, Scene, SideCost
from model.affrontement.state.gear import Arm, Carry, Piece
from model.affrontement.state.sheet import Character, RuleState
from model.board.grid import Square
from model.board.pathfinding import Path, approach, reachable, route, walk, within
from model.core.draft import Draft


def closing_in(scene: Scene, fighter: Fighter, target: int, metres: int, plans: dict[int, Square]) -> Path:
    """As far as `metres` go toward the nearest square from which the target is reached."""
    id, announcement, grid = fighter.id, fighter.announcement, scene.grid_for(fighter.id)
    start, goal = scene.square(id), plans.get(target)
    if start is None or goal is None:
        return ()
    span = announcement.spec.span
    if span and counts_before_moving(scene) and not reach_miss(scene, id, announcement, target):
        return ()
    taken = scene.taken(id, plans)
    barred = scene.barred(id) | scene.barred(id, plans)

    slack = (reach_of(scene, id, announcement) or grid.distance(start, goal)) if span else 1
    slack += max(scene.size(id), scene.size(target)) - 1
    close = span is None or announcement.spec.is_melee

    def arrived(square: Square) -> bool:
        if close and max(abs(square[0] - goal[0]), abs(square[1] - goal[1])) > slack:
            return False
        if span is None:
            return square not in taken and scene.within_reach(id, square, target, goal, 1)
        there = {id: square, target: goal}
        return square not in taken and not reach_miss(scene, id, announcement, target, there)

    around = product(range(goal[0] - slack, goal[0] + slack + 1), range(goal[1] - slack, goal[1] + slack + 1))
    if close and not any(map(arrived, around)):  # or the search would cover the whole map
        return ()
    way = approach(grid, start, goal, barred, arrived, slack) or ()
    return walk(grid, start, within(grid, start, way, metres), barred, taken)


def _running_away(scene: Scene, id: int, metres: int, plans: dict[int, Square]) -> Path:
    start, grid, barred = scene.square(id), scene.grid_for(id), scene.barred(id)
    if start is None or not barred:
        return ()
    taken = scene.taken(id, plans)
    refuges = sorted(reachable(grid, (start,), metres, barred) - taken)
    refuge = max(refuges, key=lambda square: min(grid.distance(square, foe) for foe in barred), default=start)
    return route(grid, start, (refuge,), barred) or ()


def _affordable(character: Character, wishes: Iterable[SideCost], budget: int) -> list[SideCost]:
    paid = list[SideCost]()
    for side_cost in dict.fromkeys(wishes):
        if total_price(character, (*paid, side_cost)) <= budget:
            paid.append(side_cost)
    return paid


def _fetching(scene: Scene, fighter: Fighter, allocation: Allocation, needed: SideCost) -> Allocation:
    """Toward an announced weapon that lies farther off. It is picked up if the successes go that far."""
    id, start = fighter.id, scene.square(fighter.id)
    metres = movement.allowance(scene, fighter.but(allocation=allocation))
    way = way_to(scene, id, needed.item)
    if start is None or not way or not metres:
        return allocation
    whole = allocation.but(path=way, side_costs=(*allocation.side_costs, needed))
    if cost(scene, id, whole) <= fighter.budget:
        wishes = [*whole.side_costs, *swap_costs(scene.character(id), fighter.announcement)]
        left = fighter.budget - movement.cost(scene, id, whole)
        return whole.but(side_costs=_affordable(scene.character(id), wishes, left))
    grid = scene.grid_for(id)
    return allocation.but(path=walk(grid, start, within(grid, start, way, metres), (), scene.taken(id)))


def _without_counters(scene: Scene, fighter: Fighter, plans: dict[int, Square]) -> Allocation:
    """Side costs, then the movement needed, then the rest on the main action."""
    id, character, announcement = fighter.id, scene.character(fighter.id), fighter.announcement
    needed, standing_up = taking_in_hand(character, announcement), [STAND] * scene.has(id, RuleState.PRONE)
    near = [
        SideCost(chore=Chore.PICK_UP, item=item.id)
        for item in character.equipment
        if item.carry is Carry.DROPPED and passes_by(scene, id, item.id)
        if isinstance(item, Arm) or not any(isinstance(held, Piece) for held in character.in_hand)
    ]
    far = needed if needed and needed.chore is Chore.PICK_UP and needed not in near else None
    wishes = [*standing_up, *([needed] if needed and not far else [])]
    if needed in _affordable(character, wishes, fighter.budget):
        wishes += swap_costs(character, announcement)
    wishes += [] if announcement.spec.has_main else near
    allocation = Allocation(side_costs=tuple(_affordable(character, wishes, fighter.budget)))
    metres, target = movement.allowance(scene, fighter.but(allocation=allocation)), scene.target(fighter)
    if far:
        allocation = _fetching(scene, fighter, allocation, far)
    elif metres and announcement.action is Action.FLEE:
        allocation = allocation.but(path=_running_away(scene, id, metres, plans))
    elif metres and target is not None and announcement.action is not Action.FREE:
        allocation = allocation.but(path=closing_in(scene, fighter, target, metres, plans))
    able = announcement.spec.has_main and (needed is None or needed in allocation.side_costs)
    return allocation.but(main=fighter.budget - cost(scene, id, allocation) if able else 0)


def _with_counters(result: TurnPreview, fighter: Fighter) -> Allocation:
    """Idle successes parry. Those of the main action do too, if that is what keeps the fighter standing."""
    scene, main = result.scene, fighter.allocation.main
    character, idle = scene.character(fighter.id), unspent(scene, fighter)
    if fighter.id in result.misses:
        main, idle = 0, idle + main
    threats = result.threats(fighter)
    coming = [t for t in threats if scene.target(t) == fighter.id and blows.wounds(scene, t)]
    margin = character.cards_to_fall(Pile.WOUNDS, scene.rules) - 1
    short = sum(map(result.landed, coming)) - margin - idle
    if 0 < short <= main // 2:
        main, idle = main - short, idle + short
    counters = {}
    for threat in threats:
        if count := min(idle, result.landed(threat)):
            counters[threat.id], idle = count, idle - count
            result.countered[threat.id] += count
    # What a miss could not turn into counters stays on the action, where the warning shows.
    kept = min(idle, fighter.allocation.main) if fighter.id in result.misses else main
    return fighter.allocation.but(main=kept, counters=counters)


def _is_open(draft: Draft, fighter: Fighter) -> bool:
    """A locked row stays as it is, unless this very command changed its roll and left it to be filled."""
    if fighter.roll is None or fighter.allocation.by_hand:
        return False
    before = draft.before.find(Fighter, fighter.id)
    same = before and (before.roll, before.allocation) == (fighter.roll, fighter.allocation)
    return not (same and is_locked(Scene(draft), fighter))


def rows_to_fill(draft: Draft) -> list[Fighter]:
    return [fighter for fighter in movement.moving_order(Scene(draft)) if _is_open(draft, fighter)]


def propose(draft: Draft, open_rows: list[int]) -> None:
    """They come in the order of movement."""
    scene = Scene(draft)
    order = movement.moving_order(scene)
    plans = scene.squares()
    for fighter in order:
        if (
            fighter.id not in open_rows
            and fighter.id in plans
            and (path := movement.intended_path(scene, fighter))
        ):
            plans[fighter.id] = path[-1]
    for id in open_rows:
        fighter = draft.edit(Fighter, id, allocation=UNSPENT)
        fighter = draft.edit(Fighter, id, allocation=_without_counters(scene, fighter, plans))
        if id in plans and (path := movement.intended_path(scene, fighter)):
            plans[id] = path[-1]
    result = preview_turn(scene)
    result.cadre.clear()  # it follows from the counters, which are still to be chosen
    for id in open_rows:
        draft.edit(Fighter, id, allocation=_with_counters(result, scene.fighter(id)))
