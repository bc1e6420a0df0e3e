"""A character within the campaign's budget, good with the weapon that they carry."""

from collections import Counter

from model.core.draft import Draft
from model.garde.commands.gear import outfit
from model.garde.creation.budget import SHIELD
from model.garde.state.gear import FIST, NO_ARMOUR, Armoury
from model.garde.state.options import HouseRules
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character
from model.garde.state.skills import USUAL_ANALYSIS, shipped_skills
from model.rulesets.creation import any_of, shuffled

_GUARDS = ("dodge", "parry")
# How much likelier than any other skill the three that a fight uses are to get a point.
_FAVOUR = 9


def randomise(draft: Draft, id: int) -> None:
    rules, armoury = draft.get(HouseRules), draft.get(Armoury)
    degrees = {"body": 1, "mind": 1}
    for _ in range(min(rules.degree_points, 2 * rules.highest_degree) - 2):
        degrees[draft.pick({name: 1 for name, value in degrees.items() if value < rules.highest_degree})] += 1
    weapons = shuffled(
        draft, (key for key, weapon in armoury.weapons.items() if key != FIST and not weapon.natural)
    )
    armours = [key for key, armour in armoury.armours.items() if armour.inertia <= rules.heaviest_armour]
    outfit(draft, id, [*weapons[: min(1, rules.starting_weapons)], any_of(draft, armours or [NO_ARMOUR])])
    guard = SHIELD if SHIELD in draft.get(Character, id).weapons else any_of(draft, _GUARDS)
    needed = list(dict.fromkeys((Scene(draft).weapon(id).skill, guard, USUAL_ANALYSIS)))
    odds = dict.fromkeys(shipped_skills(), 1) | dict.fromkeys(needed, _FAVOUR)
    skills = Counter(needed[: rules.skill_points])
    for _ in range(min(rules.skill_points, len(odds) * rules.highest_skill) - skills.total()):
        skills[draft.pick({key: n for key, n in odds.items() if skills[key] < rules.highest_skill})] += 1
    draft.edit(Character, id, **degrees, skills=skills, guard_skill=guard)
