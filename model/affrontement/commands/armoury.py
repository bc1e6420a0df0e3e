"""Changing the campaign's tables of gear. A change reaches every copy that is carried."""

from model.affrontement.commands.gear import GiveGear, RemoveItem
from model.affrontement.state.fight import Fighter
from model.affrontement.state.gear import WORN_AT_ONCE, Arm, Armoury, Carry, Protection, Slot, Weapon
from model.affrontement.state.sheet import Character, slot_full
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.resources import Gear


def _rearm(draft: Draft, id: int, arm: Arm, weapon: Weapon) -> None:
    """A weapon that no longer reloads is loaded, and one that no longer shoots loses its sight."""
    states = {"loaded": arm.loaded or not weapon.reloads, "sight": arm.sight and weapon.shoots}
    draft.put(draft.get(Character, id).with_item(arm.id, gear=weapon, **states))
    fighter = draft.find(Fighter, id)
    if fighter and (fighter.announcement.weapon, fighter.announcement.ability) == (arm.id, arm.gear.ability):
        draft.put(fighter.but(announcement=fighter.announcement.but(ability=weapon.ability)))


def _refit(draft: Draft, character: Character, gear: Protection) -> None:
    slot, moved = gear.slot, False
    for piece in character.pieces:
        if piece.gear.key == gear.key:
            moved = piece.gear.slot is not slot
            # Only a shield can be dropped.
            character = character.with_item(piece.id, gear=gear, carry=Carry.DRAWN if moved else piece.carry)
    if moved and len(character.wearing(slot)) > WORN_AT_ONCE[slot]:
        draft.refuse(slot_full(character, slot))
    draft.put(character)


def update_copies(draft: Draft, gear: Gear) -> None:
    for character in (c for c in draft.all(Character) if gear.key in c.gear_keys):
        if isinstance(gear, Protection):
            _refit(draft, character, gear)
        elif isinstance(gear, Weapon):
            for arm in character.arms:
                if arm.gear.key == gear.key:
                    _rearm(draft, character.id, arm, gear)


class TakeBack(Command):
    """Every copy that one character has. Défense cards already drawn from it still count."""

    character: int
    gear: str

    def run(self, draft: Draft) -> Message:
        lost = {i.id for i in draft.get(Character, self.character).equipment if i.gear.key == self.gear}
        steps = [RemoveItem(character=self.character, item=item).run(draft) for item in sorted(lost)]
        if not steps:
            raise InvalidCommand(say("error.gone"))
        return steps[0]


class WearTogether(Command):
    """Two armours in place of those worn. One that is already worn stays, with its wear."""

    character: int
    armours: tuple[str, str]

    def run(self, draft: Draft) -> Message:
        character, missing = draft.get(Character, self.character), list(self.armours)
        pair = [draft.get(Armoury).gear(key) for key in self.armours]
        if not all(isinstance(gear, Protection) and gear.slot is Slot.ARMOUR for gear in pair):
            raise InvalidCommand(say("error.two_armours"))
        for piece in character.pieces:
            if piece.gear.key in missing:
                missing.remove(piece.gear.key)
            elif piece.gear.slot is Slot.ARMOUR:
                RemoveItem(character=character.id, item=piece.id).run(draft)
        for key in missing:
            GiveGear(character=character.id, gear=key).run(draft)
        return say("step.give", who=character.name, item=tuple(gear.name.message for gear in pair))
