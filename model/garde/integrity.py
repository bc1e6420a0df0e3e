"""What Garde's rules take for granted in a stored state."""

from model.core.state import Campaign, Entity
from model.garde.rules.dice import SIDES
from model.garde.state.degrees import DEGREES
from model.garde.state.fight import Deed, Engagement, Fight, Fighter, FreeRoll, PendingHit, PendingRoll, Test
from model.garde.state.gear import Armoury
from model.garde.state.sheet import Character
from model.storage.integrity import are_small, are_squares

# Several times what a round or the GM can give. The tactics look ahead a point at a time.
MOST_POINTS = 150


def _sheet_is_sound(state: Campaign, sheet: Character) -> bool:
    armoury = state.get(Armoury)
    return (
        {sheet.in_hand, *sheet.weapons} <= armoury.weapons.keys()
        and sheet.armour in armoury.armours
        and all(level in DEGREES for level, _ in sheet.wounds | sheet.fatigue)
        and are_small(sheet.guard_damage)
    )


def _test_is_sound(test: Test) -> bool:
    numbers = (test.difficulty, test.margin, *test.faces, *(term.value for term in test.terms))
    return 1 <= test.cap <= SIDES and are_small(*numbers)


def _fight_is_sound(state: Campaign, fight: Fight) -> bool:
    waiting = fight.waiting
    if waiting and not (state.find(Fighter, waiting.actor) and state.find(Fighter, waiting.target)):
        return False
    if isinstance(waiting, PendingHit) and not are_small(waiting.margin):
        return False
    if isinstance(waiting, PendingRoll):
        pair, rolling = (waiting.actor, waiting.target), [test.who for test in waiting.tests]
        expected = pair if waiting.deed is Deed.EXCHANGE else pair[:1]
        if sorted(rolling) != sorted(expected) or not all(map(_test_is_sound, waiting.tests)):
            return False
    weapons = state.get(Armoury).weapons
    return (
        all(map(_test_is_sound, fight.last_tests))
        and all(
            state.find(Character, on_the_ground.owner) and on_the_ground.weapon in weapons
            for on_the_ground in fight.ground
        )
        and are_squares(on_the_ground.square for on_the_ground in fight.ground)
    )


def is_sound(state: Campaign, entity: Entity) -> bool:
    match entity:
        case Character():
            return _sheet_is_sound(state, entity)
        case Armoury():
            offered = {*entity.weapons.items(), *entity.armours.items()}
            return all(key == gear.key for key, gear in offered) and not entity.removed & {*entity.essentials}
        case Fight():
            return _fight_is_sound(state, entity)
        case Fighter():
            most = max(entity.allowance, entity.points)
            return most <= MOST_POINTS and are_small(entity.guard_points, entity.rush, entity.prepared)
        case Engagement():
            known = all(state.find(Fighter, id) for id in (*entity.pair, *entity.passed))
            return known and entity.first != entity.second and are_small(entity.margin)
        case FreeRoll():
            return _test_is_sound(entity.test)
    return True
