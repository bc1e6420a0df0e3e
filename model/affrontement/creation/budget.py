"""The points of creation. Nothing is stored but the ranking: what was spent is read off the sheet."""

from collections.abc import Iterator
from dataclasses import dataclass

from model.affrontement.rules.gifts import gift_refusals
from model.affrontement.state.backgrounds import FORTUNES, Background
from model.affrontement.state.gear import WORN_AT_ONCE
from model.affrontement.state.sheet import LOWEST_WILLPOWER, Character, ranked, slot_full
from model.affrontement.state.traits import (
    ABILITY_GROUPS,
    ATTRIBUTE_GROUPS,
    HIGHEST,
    SPECIALITY_FROM,
    Group,
    Trait,
    lowest,
)
from model.core.messages import Message, say, term
from model.core.state import State
from model.dice.sums import Term, terms

ATTRIBUTE_POINTS = (7, 5, 3)
ABILITY_POINTS = (13, 9, 5)
HIGHEST_AT_FIRST = 3
BACKGROUND_POINTS = 7
BONUS_POINTS = 15
ATTRIBUTE_PRICE = 5
ABILITY_PRICE = 2
GROUPS = ATTRIBUTE_GROUPS | ABILITY_GROUPS


def allotments(group: Group) -> tuple[int, ...]:
    return ATTRIBUTE_POINTS if group in ATTRIBUTE_GROUPS else ABILITY_POINTS


@dataclass(frozen=True)
class Budget:
    character: Character

    def allotment(self, group: Group) -> int:
        family = ATTRIBUTE_GROUPS if group in ATTRIBUTE_GROUPS else ABILITY_GROUPS
        return allotments(group)[ranked(self.character, family).index(group)]

    def _dots(self, group: Group) -> list[int]:
        return [max(0, self.character.rating(trait) - lowest(trait)) for trait in GROUPS[group]]

    def _covered(self, group: Group) -> int:
        """The dots that the group's own points pay for: never an Ability's fourth or fifth."""
        most = HIGHEST if group in ATTRIBUTE_GROUPS else HIGHEST_AT_FIRST
        return min(self.allotment(group), sum(min(most, dots) for dots in self._dots(group)))

    def left(self, group: Group) -> int:
        return self.allotment(group) - self._covered(group)

    def bonus_spent_on(self, group: Group) -> int:
        price = ATTRIBUTE_PRICE if group in ATTRIBUTE_GROUPS else ABILITY_PRICE
        return price * (sum(self._dots(group)) - self._covered(group))

    @property
    def bonus_terms(self) -> list[Term]:
        willpower = (say("term.willpower"), max(0, self.character.max_willpower - LOWEST_WILLPOWER))
        return terms(*((term(group), self.bonus_spent_on(group)) for group in Group), willpower)

    @property
    def bonus_left(self) -> int:
        return BONUS_POINTS - sum(step.value for step in self.bonus_terms)

    @property
    def backgrounds_left(self) -> int:
        return BACKGROUND_POINTS - sum(self.character.backgrounds.values())


def fortune(character: Character) -> int:
    return FORTUNES[character.background(Background.FORTUNE)]


def breaches(state: State, id: int) -> Iterator[Message]:
    character = state.get(Character, id)
    budget = Budget(character)
    if budget.bonus_left < 0:
        yield say("breach.bonus", count=-budget.bonus_left, most=BONUS_POINTS)
    if budget.backgrounds_left < 0:
        yield say("breach.backgrounds", count=-budget.backgrounds_left, most=BACKGROUND_POINTS)
    for trait in Trait:
        if character.rating(trait) < lowest(trait):
            yield say("refusal.at_least", trait=term(trait), lowest=lowest(trait))
        if trait in character.specialities and character.rating(trait) < SPECIALITY_FROM:
            yield say("refusal.speciality", trait=term(trait), needed=SPECIALITY_FROM)
    if character.max_willpower < LOWEST_WILLPOWER:
        yield say("refusal.at_least", trait=say("term.willpower"), lowest=LOWEST_WILLPOWER)
    for gift in dict.fromkeys(character.gifts):
        yield from gift_refusals(character, gift, character.rank(gift))
    for slot, most in WORN_AT_ONCE.items():
        if len(character.wearing(slot)) > most:
            yield slot_full(character, slot)


def reminders(state: State, id: int) -> Iterator[Message]:
    character = state.get(Character, id)
    budget = Budget(character)
    left = [(term(group), budget.left(group)) for group in Group]
    left += [(say("term.backgrounds"), budget.backgrounds_left), (say("term.bonus"), budget.bonus_left)]
    yield from (say("reminder.points", what=what, count=count) for what, count in left if count > 0)
    if character.weakness is None:
        yield say("reminder.weakness")
    if character.crowns is None:
        yield say("reminder.purse")
