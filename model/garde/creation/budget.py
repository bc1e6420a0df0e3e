"""The points of creation. The post has none: this budget is ours, and each campaign may change it."""

from collections.abc import Iterator

from model.core.messages import Message, say
from model.core.state import State
from model.garde.rules.guard import guard_of
from model.garde.state.gear import NO_ARMOUR
from model.garde.state.options import HouseRules
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character
from model.garde.state.skills import skill_term

SHIELD = "shield"  # the key of both the skill and the gear


class Budget:
    def __init__(self, state: State, id: int) -> None:
        self.rules, self.character = state.get(HouseRules), state.get(Character, id)
        self.degrees_left = self.rules.degree_points - self.character.body - self.character.mind
        self.skills_left = self.rules.skill_points - sum(self.character.skills.values())
        self.weapons_left = self.rules.starting_weapons - len(self.character.weapons)


def breaches(state: State, id: int) -> Iterator[Message]:
    budget, armour = Budget(state, id), Scene(state).armour(id)
    character, rules = budget.character, budget.rules
    if budget.degrees_left < 0:
        yield say("breach.degrees", total=character.body + character.mind, most=rules.degree_points)
    if budget.skills_left < 0:
        yield say("breach.skills", count=-budget.skills_left, most=rules.skill_points)
    ratings = [(say("term.body"), character.body), (say("term.mind"), character.mind)]
    for trait, value, most in (
        *((trait, value, rules.highest_degree) for trait, value in ratings),
        *((skill_term(key), value, rules.highest_skill) for key, value in character.skills.items()),
    ):
        if value > most:
            yield say("breach.too_high", trait=trait, value=value, most=most)
    if budget.weapons_left < 0:
        yield say("breach.weapons", count=len(character.weapons), most=rules.starting_weapons)
    if armour.key != NO_ARMOUR and armour.inertia > rules.heaviest_armour:
        yield say("breach.armour", item=armour.name.message, most=rules.heaviest_armour)


def reminders(state: State, id: int) -> Iterator[Message]:
    budget, weapon = Budget(state, id), Scene(state).weapon(id)
    for what, count in ((say("term.degrees"), budget.degrees_left), (say("term.skills"), budget.skills_left)):
        if count > 0:
            yield say("reminder.points", what=what, count=count)
    if not budget.character.skill(weapon.skill):
        yield say("reminder.unskilled", item=weapon.name.message, skill=skill_term(weapon.skill))
    if budget.character.guard_skill == SHIELD and SHIELD not in budget.character.weapons:
        yield say("reminder.no_shield")
    if not guard_of(budget.character).boxes:
        yield say("reminder.no_guard", skill=skill_term(budget.character.guard_skill))
