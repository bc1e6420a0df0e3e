"""A legal character with every point spent, who can hold their own in a fight."""

from collections import Counter
from collections.abc import Iterable

from model.affrontement.commands.creation import RollPurse
from model.affrontement.commands.gear import GiveGear
from model.affrontement.commands.sheet import SetTrait
from model.affrontement.creation import budget
from model.affrontement.rules.gifts import gift_refusals
from model.affrontement.state.backgrounds import Background, Weakness
from model.affrontement.state.gear import Armoury, Slot
from model.affrontement.state.sheet import LOWEST_WILLPOWER, Character
from model.affrontement.state.traits import ABILITY_GROUPS, ATTRIBUTE_GROUPS, ATTRIBUTES, HIGHEST, Gift, Trait
from model.core.draft import Draft
from model.rulesets.creation import any_of, shuffled

# How much likelier than any other Ability these are to get a point.
_USEFUL = {Trait.MELEE: 6, Trait.DODGE: 6, Trait.BRAWL: 4, Trait.RANGED: 4, Trait.ATHLETICS: 4}


def _raise_one(draft: Draft, id: int, traits: Iterable[Trait], most: int) -> None:
    """Points go rather where there are some already, which gives a character with strengths."""
    character = draft.get(Character, id)
    odds = {t: _USEFUL.get(t, 1) + 3 * character.rating(t) for t in traits if character.rating(t) < most}
    trait = draft.pick(odds)
    SetTrait(character=id, trait=trait, value=character.rating(trait) + 1).run(draft)


def _spend_points(draft: Draft, id: int) -> None:
    ranking = [*shuffled(draft, ATTRIBUTE_GROUPS), *shuffled(draft, ABILITY_GROUPS)]
    points = budget.Budget(draft.edit(Character, id, ranking=ranking))
    for group, traits in budget.GROUPS.items():
        for _ in range(points.allotment(group)):
            _raise_one(draft, id, traits, HIGHEST if group in ATTRIBUTE_GROUPS else budget.HIGHEST_AT_FIRST)
    attributes, willpower = draft.die(2), any_of(draft, (0, 2, 4))
    left = budget.BONUS_POINTS - attributes * budget.ATTRIBUTE_PRICE - willpower
    abilities, odd = divmod(left, budget.ABILITY_PRICE)
    for _ in range(attributes):
        _raise_one(draft, id, ATTRIBUTES, HIGHEST)
    for _ in range(abilities):
        _raise_one(draft, id, _USEFUL, HIGHEST)
    backgrounds = Counter(shuffled(draft, list(Background) * 3)[: budget.BACKGROUND_POINTS])
    draft.edit(Character, id, max_willpower=LOWEST_WILLPOWER + willpower + odd, backgrounds=backgrounds)


def _equip(draft: Draft, id: int) -> None:
    """A weapon for the best of the Abilities that use one, and armour that costs no dice."""
    character, armoury = draft.get(Character, id), draft.get(Armoury)
    weapons = shuffled(draft, armoury.carried_weapons)
    weapons.sort(key=lambda weapon: -character.rating(weapon.ability))
    sidearms = [weapon for weapon in weapons[1:] if weapons[0].shoots and not weapon.shoots]
    protections = shuffled(draft, armoury.protections.values())
    armours = [gear for gear in protections if gear.slot is Slot.ARMOUR and gear.max_dexterity is None]
    for gear in (*weapons[:1], *sidearms[:1], *armours[:1]):
        GiveGear(character=id, gear=gear.key).run(draft)


def randomise(draft: Draft, id: int) -> None:
    _spend_points(draft, id)
    earned = [gift for gift in Gift if not any(gift_refusals(draft.get(Character, id), gift, 1))]
    draft.edit(Character, id, gifts=shuffled(draft, earned)[:1], weakness=any_of(draft, list(Weakness)))
    RollPurse(character=id).run(draft)
    _equip(draft, id)
