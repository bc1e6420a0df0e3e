"""Choosing gear at creation."""

from collections.abc import Sequence

from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import Message
from model.garde.commands.gear import Equip, RemoveWeapon
from model.garde.state.gear import FIST, NO_ARMOUR, Armoury
from model.garde.state.sheet import Character


def outfit(draft: Draft, id: int, keys: Sequence[str]) -> None:
    armoury = draft.get(Armoury)
    weapons = [key for key in keys if key in armoury.weapons]
    draft.edit(
        Character,
        id,
        weapons=[key for key in dict.fromkeys(weapons) if key != FIST],
        in_hand=next(iter(weapons), FIST),
        armour=next((key for key in keys if key in armoury.armours), NO_ARMOUR),
    )


class ToggleGear(Command):
    """Takes it off if it is carried. The first weapon chosen stays in hand."""

    character: int
    gear: str

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        if self.gear in character.weapons:
            return RemoveWeapon(character=character.id, weapon=self.gear).run(draft)
        label = Equip(
            character=character.id, gear=NO_ARMOUR if self.gear == character.armour else self.gear
        ).run(draft)
        if character.in_hand != FIST:
            draft.edit(Character, character.id, in_hand=character.in_hand)
        return label
