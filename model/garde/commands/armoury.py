"""Changing the campaign's tables of gear."""

from model.characters.gear_commands import AddGear, EditGear
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.state import State
from model.fight.names import checked_name
from model.garde.rules.layered_armour import layered_armour
from model.garde.state.gear import NO_ARMOUR, Armour, Armoury
from model.garde.state.sheet import Character
from model.garde.state.skills import shipped_skills, skill_called


def campaign_skills(state: State) -> list[str]:
    """The shipped ones, then those that a character has or a weapon calls for."""
    learnt = (key for character in state.all(Character) for key in character.skills)
    called_for = (weapon.skill for weapon in state.get(Armoury).weapons.values())
    return list(dict.fromkeys([*shipped_skills(), *learnt, *called_for]))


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


class LayerArmours(Command):
    """Adds an armour made of two. It does not follow later changes to them."""

    armours: tuple[str, str]

    def run(self, draft: Draft) -> Message:
        first, second = map(draft.get(Armoury).gear, self.armours)
        if not isinstance(first, Armour) or not isinstance(second, Armour) or NO_ARMOUR in self.armours:
            raise InvalidCommand(say("error.two_armours"))
        return AddGear(like=layered_armour(first, second)).run(draft)
