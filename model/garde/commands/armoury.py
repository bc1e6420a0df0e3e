"""Changing the campaign's tables of gear."""

from model.commands import Command
from model.draft import Draft
from model.garde.gear import Armour, Armoury, Weapon
from model.messages import Message, say


class EditGear(Command):
    gear: Weapon | Armour

    def run(self, draft: Draft) -> Message:
        armoury, gear = draft.get(Armoury), self.gear
        if isinstance(gear, Weapon):
            draft.put(armoury.but(edited_weapons={**armoury.edited_weapons, gear.key: gear}))
        else:
            draft.put(armoury.but(edited_armours={**armoury.edited_armours, gear.key: gear}))
        return say("step.gear", item=gear.name.message)
