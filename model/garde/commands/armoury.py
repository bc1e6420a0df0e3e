"""Changing the campaign's tables of gear."""

from model.characters.gear_tables import add_gear, delete_gear, edit_gear, restore_gear
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.state import State
from model.fight.names import checked_name
from model.garde.commands.gear import TakeBack
from model.garde.rules.layered_armour import layered_armour
from model.garde.state.gear import NO_ARMOUR, Armour, Armoury, Weapon
from model.garde.state.sheet import Character
from model.garde.state.skills import shipped_skills, skill_called


def carriers(state: State, key: str) -> list[Character]:
    return [c for c in state.all(Character) if key in (*c.weapons, c.in_hand, c.armour)]


def campaign_skills(state: State) -> list[str]:
    """The shipped ones, then those that a character has or a weapon calls for."""
    learnt = (key for character in state.all(Character) for key in character.skills)
    called_for = (weapon.skill for weapon in state.get(Armoury).weapons.values())
    return list(dict.fromkeys([*shipped_skills(), *learnt, *called_for]))


class AddGear(Command):
    like: Weapon | Armour

    def run(self, draft: Draft) -> Message:
        return add_gear(draft, self.like)


class EditGear(Command):
    gear: Weapon | Armour

    def run(self, draft: Draft) -> Message:
        return say("step.gear", item=edit_gear(draft, self.gear).name.message)


class NameWeaponSkill(Command):
    """By a typed name: a skill of the campaign whatever its case and accents, or else a new one."""

    weapon: str
    name: str

    def run(self, draft: Draft) -> Message:
        weapon = draft.get(Armoury).weapons.get(self.weapon)
        if weapon is None:
            raise InvalidCommand(say("error.gone"))
        skill = skill_called(checked_name(self.name), campaign_skills(draft))
        return EditGear(gear=weapon.but(skill=skill)).run(draft)


class RestoreGear(Command):
    gear: str

    def run(self, draft: Draft) -> Message:
        return say("step.restore_gear", item=restore_gear(draft, self.gear).name.message)


class DeleteGear(Command):
    gear: str

    def run(self, draft: Draft) -> Message:
        key = self.gear
        return delete_gear(draft, key, carriers(draft, key), lambda id: TakeBack(character=id, gear=key))


class LayerArmours(Command):
    """Adds an armour made of two. It does not follow later changes to them."""

    armours: tuple[str, str]

    def run(self, draft: Draft) -> Message:
        first, second = map(draft.get(Armoury).gear, self.armours)
        if not isinstance(first, Armour) or not isinstance(second, Armour) or NO_ARMOUR in self.armours:
            raise InvalidCommand(say("error.two_armours"))
        return add_gear(draft, layered_armour(first, second))
