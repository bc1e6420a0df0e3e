"""The choices that only creation, or life outside a fight, calls for."""

from pydantic import Field

from model.affrontement.commands.gear import GiveGear, RemoveItem
from model.affrontement.state.backgrounds import PURSE_DICE, Background, Weakness
from model.affrontement.state.gear import WORN_AT_ONCE, Armoury, Carry
from model.affrontement.state.sheet import Character, ranked
from model.affrontement.state.traits import ABILITY_GROUPS, ATTRIBUTE_GROUPS, HIGHEST, Group
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import Message, say, term
from model.dice.typed_dice import Total, read_dice


class RankGroup(Command):
    """It changes places with the group that held that rank, counted from 0."""

    character: int
    group: Group
    rank: int = Field(ge=0, le=2)

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        families = [ranked(character, family) for family in (ATTRIBUTE_GROUPS, ABILITY_GROUPS)]
        order = next(family for family in families if self.group in family)
        order[order.index(self.group)], order[self.rank] = order[self.rank], self.group
        draft.put(character.but(ranking=[group for family in families for group in family]))
        return say("step.edit", who=character.name)


class SetBackground(Command):
    character: int
    background: Background
    value: int = Field(ge=0, le=HIGHEST)

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        backgrounds = {**character.backgrounds, self.background: self.value}
        draft.put(character.but(backgrounds={name: dots for name, dots in backgrounds.items() if dots}))
        return say("step.trait", who=character.name, trait=term(self.background), value=self.value)


class SetWeakness(Command):
    character: int
    weakness: Weakness | None

    def run(self, draft: Draft) -> Message:
        return say("step.edit", who=draft.edit(Character, self.character, weakness=self.weakness).name)


class RollPurse(Command):
    """Ten d10 added up: the app's, the table's faces, or their total."""

    character: int
    typed: str | None = None

    def _total(self, draft: Draft) -> int:
        if self.typed is None:
            return sum(draft.die(10) for _ in range(PURSE_DICE))
        if self.typed.strip().lstrip("=") == "100":  # one digit more than any other total
            return 100
        entry = read_dice(self.typed, sides=10, expected=PURSE_DICE, total=Total.SUM)
        if entry.total is None and len(entry.faces) != PURSE_DICE:
            draft.refuse(say("refusal.dice_count", expected=PURSE_DICE, typed=len(entry.faces)))
        if entry.total is not None and entry.total < PURSE_DICE:
            draft.refuse(say("refusal.purse_total"))
        return sum(entry.faces) if entry.total is None else entry.total

    def run(self, draft: Draft) -> Message:
        total = self._total(draft)
        character = draft.edit(Character, self.character, purse_roll=total, purse=None)
        draft.log(
            "log.crowns",
            who=character.name,
            total=total,
            factor=character.purse_factor,
            crowns=total * character.purse_factor,
        )
        return say("step.roll", who=character.name)


class ToggleGear(Command):
    """Takes it off if it is carried. A helmet or a shield replaces the one that was there."""

    character: int
    gear: str

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        if carried := next((item for item in character.equipment if item.gear.key == self.gear), None):
            label = RemoveItem(character=character.id, item=carried.id).run(draft)
            left = (character := draft.get(Character, character.id)).arms
            if left and all(arm.carry is Carry.SHEATHED for arm in left):
                draft.put(character.with_item(left[0].id, carry=Carry.DRAWN))
            return label
        wanted = draft.get(Armoury).protections.get(self.gear)
        if wanted and WORN_AT_ONCE[wanted.slot] == 1:
            for piece in character.wearing(wanted.slot):
                RemoveItem(character=character.id, item=piece.id).run(draft)
        return GiveGear(character=character.id, gear=self.gear).run(draft)
