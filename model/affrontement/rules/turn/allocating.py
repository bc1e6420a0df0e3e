"""What a fighter may do with the successes rolled."""

from collections.abc import Iterator, Sequence

from model.affrontement.rules.dropped_items import lying
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Allocation, Announcement, Chore, Fighter, SideCost
from model.affrontement.state.gear import Carry, Piece, Slot
from model.affrontement.state.gifts import Gift
from model.affrontement.state.scene import Scene
from model.affrontement.state.sheet import Character, Condition
from model.affrontement.state.traits import Trait
from model.board.grid import Square
from model.board.pathfinding import reachable, walk
from model.core.messages import Message, say, term

STAND = SideCost.model_construct(chore=Chore.STAND, item=None)


def is_quick_draw(character: Character, side_cost: SideCost) -> bool:
    return side_cost.chore in (Chore.DRAW, Chore.SHEATHE) and Gift.QUICK_DRAW in character.gifts


def price(character: Character, side_cost: SideCost) -> int:
    return int(side_cost.chore is not Chore.DROP and not is_quick_draw(character, side_cost))


def side_costs_open(scene: Scene, id: int) -> list[SideCost]:
    """Anything on the ground is listed, near or far."""
    character, chores = scene.character(id), {Carry.DRAWN: Chore.SHEATHE, Carry.SHEATHED: Chore.DRAW}
    return [
        *([STAND] if Condition.PRONE in character.conditions else []),
        *(SideCost(chore=chores[arm.carry], item=arm.id) for arm in character.arms if arm.carry in chores),
        *(SideCost(chore=Chore.PICK_UP, item=item) for item in lying(scene)),
        *(SideCost(chore=Chore.DROP, item=item.id) for item in character.in_hand),
    ]


def taking_in_hand(character: Character, announcement: Announcement) -> SideCost | None:
    """What it takes to have the announced weapon in hand."""
    arm = character.arm(announcement.weapon)
    if arm is None or arm.carry is Carry.DRAWN:
        return None
    return SideCost(chore=Chore.DRAW if arm.carry is Carry.SHEATHED else Chore.PICK_UP, item=arm.id)


def swap_costs(character: Character, announcement: Announcement) -> list[SideCost]:
    """Taking the announced weapon in hand, then being rid of those that it replaces."""
    if (needed := taking_in_hand(character, announcement)) is None:
        return []
    held = [arm for arm in character.arms if arm.carry is Carry.DRAWN]
    return [needed, *(SideCost(chore=announcement.swap, item=arm.id) for arm in held if announcement.swap)]


def movement(scene: Scene, id: int, allocation: Allocation) -> int:
    """In metres, those of difficult ground counting double."""
    if not allocation.path and not allocation.metres:
        return 0
    start = scene.square(id)
    return allocation.metres if start is None else scene.grid_for(id).cost((start, *allocation.path))


def free_metres(scene: Scene, id: int) -> int:
    return scene.character(id).rank(Gift.QUICK_STEPS)


def movement_cost(scene: Scene, id: int, allocation: Allocation) -> int:
    return max(0, movement(scene, id, allocation) - free_metres(scene, id))


def movement_gifts(scene: Scene, id: int, allocation: Allocation) -> list[Gift]:
    """Those that make this movement cheaper."""
    helps = {
        Gift.QUICK_STEPS: movement(scene, id, allocation) > 0,
        Gift.RAMBLER: not scene.grid.board.difficult.isdisjoint(allocation.path),
    }
    return [gift for gift, holds in helps.items() if holds and gift in scene.character(id).gifts]


def side_cost_total(scene: Scene, id: int, allocation: Allocation) -> int:
    return sum(price(scene.character(id), side_cost) for side_cost in allocation.side_costs)


def cost(scene: Scene, id: int, allocation: Allocation) -> int:
    extras = movement_cost(scene, id, allocation) + side_cost_total(scene, id, allocation)
    return allocation.main + sum(allocation.counters.values()) + extras


def unspent(scene: Scene, fighter: Fighter) -> int:
    return fighter.budget - cost(scene, fighter.id, fighter.allocation)


def movement_refusal(scene: Scene, fighter: Fighter, allocation: Allocation) -> Message | None:
    who = scene.name(fighter.id)
    if not fighter.announcement.moves:
        return say("refusal.no_movement", attribute=term(fighter.announcement.attribute))
    if scene.is_immobilised(fighter.id):
        return say("refusal.immobilised", who=who)
    if scene.has(fighter.id, Condition.PRONE) and STAND not in allocation.side_costs:
        return say("refusal.prone", who=who)
    return None


def movement_allowance(scene: Scene, fighter: Fighter) -> int:
    """The metres that the fighter could walk by giving up the main action and the counters."""
    if fighter.roll is None or movement_refusal(scene, fighter, fighter.allocation):
        return 0
    left = fighter.budget - side_cost_total(scene, fighter.id, fighter.allocation)
    return max(0, left) + free_metres(scene, fighter.id)


def walkable(scene: Scene, fighter: Fighter, walked: Sequence[Square]) -> set[Square]:
    """Where the fighter could end a walk that begins with these squares."""
    squares = reachable(
        scene.grid_for(fighter.id), walked, movement_allowance(scene, fighter), scene.barred(fighter.id)
    )
    return squares - scene.taken(fighter.id)


def counter_refusal(scene: Scene, fighter: Fighter, against: Fighter) -> Message | None:
    mine, theirs = fighter.announcement, against.announcement
    if scene.is_immobilised(fighter.id):
        return say("refusal.immobilised", who=scene.name(fighter.id))
    if scene.has(fighter.id, Condition.PANICKED):
        return say("refusal.panicked", who=scene.name(fighter.id))
    counters = {
        Trait.DEXTERITY: theirs.spec.is_attack,
        Trait.STAMINA: theirs.spec.is_attack
        or (mine.action is Action.HOLD_GROUND and theirs.action is Action.PUSH),
        Trait.WITS: theirs.rolls and theirs.attribute is Trait.MANIPULATION,
    }
    if against.acting and counters.get(mine.attribute):
        return None
    return say("refusal.no_counter", attribute=term(mine.attribute), action=term(theirs.action))


def is_locked(scene: Scene, fighter: Fighter) -> bool:
    """The initiative holder's allocation is fixed before the others' dice are seen."""
    return fighter.announcement.initiative and any(
        other.roll and not other.announcement.initiative for other in scene.exchange(fighter.id)
    )


def _shields_held(scene: Scene, id: int, allocation: Allocation) -> int:
    """Once the side costs are paid."""
    handled = {side_cost.item for side_cost in allocation.side_costs}
    kept = [item for item in scene.character(id).in_hand if item.id not in handled]
    taken = [thing.item for item, thing in lying(scene).items() if item in handled]
    return sum(isinstance(item, Piece) for item in (*kept, *taken))


def refusals(scene: Scene, fighter: Fighter, allocation: Allocation) -> Iterator[Message]:
    id, character = fighter.id, scene.character(fighter.id)
    if movement(scene, id, allocation) and (reason := movement_refusal(scene, fighter, allocation)):
        yield reason
    for against in allocation.counters:
        if reason := counter_refusal(scene, fighter, scene.fighter(against)):
            yield reason
    if (spent := cost(scene, id, allocation)) > fighter.budget:
        yield say("refusal.over_budget", who=character.name, needed=spent, budget=fighter.budget)
    if allocation.main and not fighter.announcement.spec.has_main:
        yield say("refusal.no_main", action=term(fighter.announcement.action))
    needed = taking_in_hand(character, fighter.announcement)
    if allocation.main and needed and needed.item is not None and needed not in allocation.side_costs:
        yield say("refusal.not_in_hand", weapon=character.item(needed.item).gear.name.message)
    # Two shields that the GM has forced on someone do not keep them from anything else.
    if allocation.side_costs and _shields_held(scene, id, allocation) > max(
        1, _shields_held(scene, id, Allocation())
    ):
        yield say("refusal.slot_full", who=character.name, slot=term(Slot.SHIELD), most=1)
    start = scene.square(id) if allocation.path else None
    barred = (
        scene.barred(id, scene.squares_near(start, len(allocation.path) + character.size)) if start else ()
    )
    if start and walk(scene.grid, start, allocation.path, barred, ()) != allocation.path:
        yield say("refusal.no_way")


def rebalanced(scene: Scene, fighter: Fighter, wanted: Allocation) -> Allocation:
    """Makes room for a change: the main action gives way first, then the counters that were not touched.

    Successes freed by the change go back to the main action.
    """
    before, id = fighter.allocation, fighter.id
    excess = cost(scene, id, wanted) - fighter.budget
    main, counters = wanted.main, dict(wanted.counters)
    needed = taking_in_hand(scene.character(id), fighter.announcement)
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
            counters[against], excess = max(0, count - excess), excess - count
    return wanted.but(main=main, counters={id: n for id, n in counters.items() if n}, by_hand=True)
