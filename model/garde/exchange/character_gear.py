"""The gear in a character file. A sheet names its gear by key, so the file holds the gear as well."""

from collections.abc import Iterator

from model.core.draft import Draft
from model.core.resources import Gear
from model.core.state import BaseCharacter, State
from model.core.texts import NAME_LIMIT
from model.exchange.contents import ImportedCharacter
from model.exchange.gear_matching import adopt
from model.garde.state.gear import FIST, Armour, Armoury, Weapon
from model.garde.state.sheet import Character, Gauge
from model.garde.state.skills import skill_name

MOST_SKILLS = 200
MOST_WEAPONS = 50
MOST_GUARD_MARKS = 999


def gear_of(state: State, id: int) -> list[Gear]:
    character, armoury = state.get(Character, id), state.get(Armoury)
    keys = dict.fromkeys((character.in_hand, *character.weapons))
    return [*(armoury.weapons[key] for key in keys), armoury.armours[character.armour]]


def _is_skill(key: str) -> bool:
    name = skill_name(key).fr
    return bool(name.strip()) and len(name) <= NAME_LIMIT


def faults(newcomer: ImportedCharacter) -> Iterator[str]:
    sheet = newcomer.sheet
    assert isinstance(sheet, Character)
    weapons = {gear.key: gear for gear in newcomer.gear if isinstance(gear, Weapon)}
    named = (*sheet.skills, sheet.analysis_skill, sheet.guard_skill, *(w.skill for w in weapons.values()))
    sound = {
        "weapons": {sheet.in_hand, *sheet.weapons} <= weapons.keys()
        and len(set(sheet.weapons)) == len(sheet.weapons),
        "in_hand": sheet.in_hand in (FIST, *sheet.weapons),
        "armour": any(isinstance(gear, Armour) and gear.key == sheet.armour for gear in newcomer.gear),
        "skills": len(sheet.skills) <= MOST_SKILLS and all(map(_is_skill, named)),
        **{gauge.value: sheet.marked(gauge) <= set(sheet.boxes) for gauge in Gauge},
        "guard_filled": sheet.guard_filled <= MOST_GUARD_MARKS,
        "guard_damage": sheet.guard_damage <= MOST_GUARD_MARKS,
    }
    return (field for field, is_sound in sound.items() if not is_sound)


def admit(draft: Draft, newcomer: ImportedCharacter) -> BaseCharacter:
    sheet = newcomer.sheet
    assert isinstance(sheet, Character)
    if not newcomer.gear:
        return sheet
    weapons = {gear.key: gear for gear in newcomer.gear if isinstance(gear, Weapon)}
    armours = {gear.key: gear for gear in newcomer.gear if isinstance(gear, Armour)}
    keys = {key: adopt(draft, weapons[key]).key for key in dict.fromkeys((*sheet.weapons, sheet.in_hand))}
    return sheet.but(
        weapons=[key for key in dict.fromkeys(keys.values()) if key != FIST],
        in_hand=keys[sheet.in_hand],
        armour=adopt(draft, armours[sheet.armour]).key,
    )
