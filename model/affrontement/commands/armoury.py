"""Changing the campaign's tables of gear."""

from model.affrontement.gear import Armoury, Weapon
from model.affrontement.sheet import Character
from model.commands import Command
from model.draft import Draft
from model.messages import Message, say


class EditWeapon(Command):
    """Changes the campaign's table, and every copy that is carried."""

    weapon: Weapon

    def run(self, draft: Draft) -> Message:
        weapon = self.weapon
        draft.edit(Armoury, edited={**draft.get(Armoury).edited, weapon.key: weapon})
        for character in draft.all(Character):
            for arm in character.arms:
                if arm.gear.key == weapon.key:
                    draft.put(draft.get(Character, character.id).with_item(arm.id, gear=weapon))
        return say("step.weapon", item=weapon.name.message)
