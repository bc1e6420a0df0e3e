"""Dégainer, rengainer, ramasser, se relever: each costs 1 success, with any Attribute.

Dropping something is free. So is one drawing or sheathing a turn, with the gift Arme en main.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from model.affrontement.rules.dropped_items import let_fall, lying, pick_up
from model.affrontement.rules.gifts import tell_gift
from model.affrontement.state.fight import UNSPENT, Allocation, Announcement, Chore, Fighter, Scene, SideCost
from model.affrontement.state.gear import Carry, Piece, Slot
from model.affrontement.state.sheet import Character, RuleState, slot_full
from model.affrontement.state.traits import Gift
from model.core.draft import Draft
from model.core.messages import Message, say

STAND = SideCost.model_construct(chore=Chore.STAND, item=None)
TO_WIELD = {Carry.SHEATHED: Chore.DRAW, Carry.DROPPED: Chore.PICK_UP}


def is_quick_draw(character: Character, chore: Chore) -> bool:
    return chore in (Chore.DRAW, Chore.SHEATHE) and Gift.QUICK_DRAW in character.gifts


def total_price(character: Character, side_costs: Iterable[SideCost]) -> int:
    chores = [side_cost.chore for side_cost in side_costs if side_cost.chore is not Chore.DROP]
    return len(chores) and len(chores) - any(is_quick_draw(character, chore) for chore in chores)


def price(character: Character, side_cost: SideCost, among: Sequence[SideCost] = ()) -> int:
    """After those that come before it `among` the turn's, or after all of them."""
    earlier = among[: among.index(side_cost)] if side_cost in among else among
    return total_price(character, (*earlier, side_cost)) - total_price(character, earlier)


def side_costs_open(scene: Scene, id: int) -> list[SideCost]:
    """Anything on the ground is listed, near or far."""
    character, chores = scene.character(id), {Carry.DRAWN: Chore.SHEATHE, Carry.SHEATHED: Chore.DRAW}
    return [
        *([STAND] if RuleState.PRONE in character.states else []),
        *(SideCost(chore=chores[arm.carry], item=arm.id) for arm in character.arms if arm.carry in chores),
        *(SideCost(chore=Chore.PICK_UP, item=item) for item in lying(scene)),
        *(SideCost(chore=Chore.DROP, item=item.id) for item in character.in_hand),
    ]


def taking_in_hand(character: Character, announcement: Announcement) -> SideCost | None:
    """What it takes to have the announced weapon in hand."""
    arm = character.arm(announcement.weapon)
    return SideCost(chore=TO_WIELD[arm.carry], item=arm.id) if arm and arm.carry in TO_WIELD else None


def swap_costs(character: Character, announcement: Announcement) -> list[SideCost]:
    """Taking the announced weapon in hand, then being rid of those that it replaces."""
    if (needed := taking_in_hand(character, announcement)) is None:
        return []
    held = [arm for arm in character.arms if arm.carry is Carry.DRAWN]
    return [needed, *(SideCost(chore=announcement.swap, item=arm.id) for arm in held if announcement.swap)]


def _shields_held(scene: Scene, id: int, allocation: Allocation) -> int:
    """Once the side costs are paid."""
    handled = {side_cost.item for side_cost in allocation.side_costs}
    kept = [item for item in scene.character(id).in_hand if item.id not in handled]
    taken = [thing.item for item, thing in lying(scene).items() if item in handled]
    return sum(isinstance(item, Piece) for item in (*kept, *taken))


def refusals(scene: Scene, fighter: Fighter, allocation: Allocation) -> Iterator[Message]:
    id, character = fighter.id, scene.character(fighter.id)
    needed = taking_in_hand(character, fighter.announcement)
    if allocation.main and needed and needed.item is not None and needed not in allocation.side_costs:
        yield say("refusal.not_in_hand", weapon=character.item(needed.item).gear.name.message)
    # Two shields that the GM has forced on someone do not keep them from anything else.
    shields = _shields_held(scene, id, allocation) if allocation.side_costs else 0
    if shields > 1 and shields > _shields_held(scene, id, UNSPENT):
        yield slot_full(character, Slot.SHIELD)


def pay(draft: Draft, fighter: Fighter, fumbles: Mapping[tuple[int, int], Message]) -> None:
    id, side_costs = fighter.id, fighter.allocation.side_costs
    if any(is_quick_draw(draft.get(Character, id), side_cost.chore) for side_cost in side_costs):
        tell_gift(draft, id, Gift.QUICK_DRAW)
    for side_cost in sorted(side_costs, key=lambda c: c.chore in (Chore.DRAW, Chore.PICK_UP)):
        character, chore = draft.get(Character, id), side_cost.chore
        item = next((item for item in character.equipment if item.id == side_cost.item), None)
        if chore is Chore.STAND:
            draft.put(character.with_state(RuleState.PRONE, False))
            draft.log("log.stood", who=character.name)
        elif fumble := fumbles.get((id, side_cost.item or 0)):
            draft.log("log.fumbled", who=character.name, reason=fumble)
        elif chore is Chore.PICK_UP and (thing := lying(Scene(draft)).get(side_cost.item or 0)):
            pick_up(draft, id, thing)
            draft.log("log.pick_up", who=character.name, item=thing.item.gear.name.message)
        elif item is None or item.carry is Carry.DROPPED or chore is Chore.PICK_UP:
            continue  # the GM changed the sheet after the allocation was made
        elif chore is Chore.DROP:
            let_fall(draft, id, item.id, at_feet_of=id)
            draft.log("log.dropped", who=character.name, things=(item.gear.name.message,))
        else:
            carry = Carry.DRAWN if chore is Chore.DRAW else Carry.SHEATHED
            draft.put(character.with_item(item.id, carry=carry))
            draft.log(f"log.{chore}", who=character.name, item=item.gear.name.message)
