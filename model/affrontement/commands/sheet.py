"""Writing on a sheet, and rolling from it."""

from pydantic import Field, NonNegativeInt

from model.affrontement.rules import grapple
from model.affrontement.rules.card_effects import daze
from model.affrontement.rules.gifts import gift_refusals, specialist_refusals
from model.affrontement.rules.pool import sheet_pool
from model.affrontement.rules.rolling import roll_for
from model.affrontement.rules.willpower import buy_success
from model.affrontement.state.fight import Composition, FreeRoll, Scene
from model.affrontement.state.sheet import HIGHEST_WILLPOWER, LOWEST_WILLPOWER, Character, RuleState
from model.affrontement.state.traits import (
    HIGHEST,
    MOST_RANKS,
    SPECIALITY_FROM,
    Gift,
    NotedGift,
    Trait,
    lowest,
)
from model.core.beats import Act, Verdict
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say, term
from model.fight.names import checked_name


class SetTrait(Command):
    character: int
    trait: Trait
    value: int = Field(ge=0, le=HIGHEST)

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        if self.value < lowest(self.trait):
            draft.refuse(say("refusal.at_least", trait=term(self.trait), lowest=lowest(self.trait)))
        traits = {**character.traits, self.trait: self.value}
        draft.put(character.but(traits={trait: n for trait, n in traits.items() if n != lowest(trait)}))
        return say("step.trait", who=character.name, trait=term(self.trait), value=self.value)


class SetSpeciality(Command):
    character: int
    trait: Trait
    name: str

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        specialities = {trait: name for trait, name in character.specialities.items() if trait != self.trait}
        if self.name.strip():
            if character.rating(self.trait) < SPECIALITY_FROM and not character.drafting:
                draft.refuse(say("refusal.speciality", trait=term(self.trait), needed=SPECIALITY_FROM))
            specialities[self.trait] = checked_name(self.name)
        draft.put(character.but(specialities=specialities))
        return say("step.edit", who=character.name)


class SetMaxWillpower(Command):
    character: int
    value: int = Field(ge=1, le=HIGHEST_WILLPOWER)

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        if self.value < LOWEST_WILLPOWER:
            draft.refuse(say("refusal.at_least", trait=say("term.willpower"), lowest=LOWEST_WILLPOWER))
        spent = min(character.willpower_spent, self.value)
        draft.put(character.but(max_willpower=self.value, willpower_spent=spent))
        return say("step.trait", who=character.name, trait=say("term.willpower"), value=self.value)


class MarkWillpower(Command):
    character: int
    spent: NonNegativeInt

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        left = draft.put(character.but(willpower_spent=min(self.spent, character.max_willpower))).willpower
        return say("step.trait", who=character.name, trait=say("term.willpower"), value=left)


class MarkEndurance(Command):
    character: int
    spent: NonNegativeInt

    def run(self, draft: Draft) -> Message:
        character = draft.edit(Character, self.character, endurance_spent=self.spent)
        return say("step.trait", who=character.name, trait=say("term.endurance"), value=character.endurance)


class SetState(Command):
    character: int
    condition: RuleState
    on: bool = True

    def run(self, draft: Draft) -> Message:
        character = draft.put(draft.get(Character, self.character).with_state(self.condition, self.on))
        if self.condition is RuleState.DAZED and self.on:
            daze(draft, character.id)
        elif self.condition is RuleState.IMMOBILISED and not self.on:
            for holder in grapple.holders(Scene(draft), character.id):
                grapple.release(draft, holder)
        return say("step.condition", who=character.name, condition=term(self.condition))


class AddSpeciality(Command):
    """One more on a trait. It takes a rank of the gift Spécialiste, unless one is still unused."""

    character: int
    trait: Trait
    name: str

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        further = (*character.further_specialities, (self.trait, checked_name(self.name)))
        if len(further) > MOST_RANKS:
            raise InvalidCommand(say("refusal.gift_times", gift=term(Gift.SPECIALIST), times=MOST_RANKS))
        draft.refuse_any(specialist_refusals(character, self.trait))
        taken = [Gift.SPECIALIST] * (len(further) - character.rank(Gift.SPECIALIST))
        draft.put(character.but(further_specialities=further, gifts=sorted([*character.gifts, *taken])))
        return say("step.edit", who=character.name)


class RemoveSpeciality(Command):
    """One that the gift Spécialiste gave. Its rank stays, to be used again."""

    character: int
    trait: Trait
    name: str

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        kept = [one for one in character.further_specialities if one != (self.trait, self.name)]
        return say("step.edit", who=draft.put(character.but(further_specialities=kept)).name)


class SetGift(Command):
    """`rank` is how many times it is taken; 0 removes it."""

    character: int
    gift: Gift
    rank: int = Field(default=1, ge=0, le=MOST_RANKS)

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        if self.rank > character.rank(self.gift) and not character.drafting:
            draft.refuse_any(gift_refusals(character, self.gift, self.rank))
        others = [gift for gift in character.gifts if gift is not self.gift]
        further = character.further_specialities[: self.rank if self.gift is Gift.SPECIALIST else None]
        draft.put(
            character.but(gifts=sorted([*others, *[self.gift] * self.rank]), further_specialities=further)
        )
        return say("step.gifts", who=character.name)


class NoteGift(Command):
    """Adds a gift that is only a name and a note or, with no note, removes it."""

    character: int
    name: str
    note: str | None = ""

    def run(self, draft: Draft) -> Message:
        character, name = draft.get(Character, self.character), checked_name(self.name)
        gifts = [gift for gift in character.noted_gifts if gift.name != name]
        if self.note is not None:
            gifts.append(NotedGift(name=name, note=self.note))
        draft.put(character.but(noted_gifts=gifts))
        return say("step.gifts", who=character.name)


class RollFromSheet(Command):
    character: int
    composition: Composition
    typed: str | None = None

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        pool = sheet_pool(Scene(draft), character.id, self.composition)
        traits = tuple(map(term, self.composition.traits))
        with draft.beat(Act.STILL, say("beat.rolls", what=traits), character.id):
            draft.log(
                "log.free_roll", who=character.name, traits=traits, dice=pool.dice, difficulty=pool.difficulty
            )
            roll = draft.put(
                FreeRoll(id=character.id, roll=roll_for(draft, character.id, pool, self.typed))
            ).roll
            draft.judge(Verdict.BOTCHED if roll.botched else Verdict.SUCCESSES, roll.successes)
        return say("step.roll", who=character.name)


class BuySheetSuccess(Command):
    character: int
    bought: bool = True

    def run(self, draft: Draft) -> Message:
        last = draft.get(FreeRoll, self.character)
        draft.put(last.but(roll=buy_success(draft, last.id, last.roll, self.bought)))
        return say("step.buy", who=Scene(draft).name(last.id))
