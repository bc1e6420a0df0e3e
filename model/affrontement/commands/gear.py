"""Handing out gear, and changing its state."""

from pydantic import NonNegativeInt

from model.affrontement.rules.weapons import weapons_for, wielding
from model.affrontement.state.fight import Fighter, Phase, Scene
from model.affrontement.state.gear import WORN_AT_ONCE, Arm, Armoury, Carry, Piece
from model.affrontement.state.sheet import Character, slot_full
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say


class GiveGear(Command):
    """The first weapon is in hand and later ones are sheathed."""

    character: int
    gear: str

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        armoury = draft.get(Armoury)
        weapon, protection = armoury.weapons.get(self.gear), armoury.protections.get(self.gear)
        if weapon:
            armed = any(arm.carry is Carry.DRAWN for arm in character.arms)
            arm = Arm(id=draft.new_id(), gear=weapon, carry=Carry.SHEATHED if armed else Carry.DRAWN)
            draft.put(character.but(arms=(*character.arms, arm)))
            return say("step.give", who=character.name, item=weapon.name.message)
        if protection is None:
            raise InvalidCommand(say("error.gear", gear=self.gear))
        slot = protection.slot
        if len(character.wearing(slot)) >= WORN_AT_ONCE[slot] and not character.drafting:
            draft.refuse(slot_full(character, slot))
        draft.put(character.but(pieces=(*character.pieces, Piece(id=draft.new_id(), gear=protection))))
        return say("step.give", who=character.name, item=protection.name.message)


def _do_without(draft: Draft, fighter: Fighter, lost: int) -> None:
    """During Annonce the next handiest weapon stands in. Later there is no time to draw one."""
    character = draft.get(Character, fighter.id)
    announcement, allocation = fighter.announcement, fighter.allocation
    if announcement.weapon == lost:
        fit = weapons_for(character, announcement.action) if Scene(draft).phase is Phase.ANNOUNCE else []
        spare = next((arm.id for arm in fit if arm.carry is not Carry.DROPPED), None)
        announcement = wielding(character, announcement, spare)
    side_costs = [side_cost for side_cost in allocation.side_costs if side_cost.item != lost]
    draft.put(fighter.but(announcement=announcement, allocation=allocation.but(side_costs=side_costs)))


class RemoveItem(Command):
    character: int
    item: int

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        item = character.item(self.item)
        draft.put(character.without_item(item.id))
        for fighter in draft.all(Fighter):  # anyone may have meant to pick it up
            _do_without(draft, fighter, item.id)
        return say("step.take_away", who=character.name, item=item.gear.name.message)


class SetItem(Command):
    """Changes whichever of an item's states are given. `worn=0` is a repair."""

    character: int
    item: int
    carry: Carry | None = None
    loaded: bool | None = None
    sight: bool | None = None
    worn: NonNegativeInt | None = None

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        name = character.item(self.item).gear.name.message
        changes = self.model_dump(exclude={"character", "item"}, exclude_none=True)
        draft.put(character.with_item(self.item, **changes))
        if self.worn == 0:
            draft.log("log.repaired", who=character.name, item=name)
        return say("step.item", who=character.name, item=name)


class RepairAll(Command):
    character: int

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        for piece in character.pieces:
            if piece.worn:
                SetItem(character=character.id, item=piece.id, worn=0).run(draft)
        return say("step.repair", who=character.name)
