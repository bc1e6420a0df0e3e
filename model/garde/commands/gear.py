"""What a character carries, and has in hand."""

from collections.abc import Sequence

from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.garde.commands.act import Wield
from model.garde.rules.wielding import busy_refusals, carried, weapon_name
from model.garde.state.gear import FIST, NO_ARMOUR, Armour, Armoury
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character


class Equip(Command):
    """A weapon is taken in hand, and joins those carried. An armour replaces the one worn.

    A new weapon is the GM's gift, but in a fight one that is already carried is drawn at its cost.
    """

    character: int
    gear: str

    def run(self, draft: Draft) -> Message:
        character, armoury = draft.get(Character, self.character), draft.get(Armoury)
        gear = armoury.weapons.get(self.gear) or armoury.armours.get(self.gear)
        if gear is None:
            raise InvalidCommand(say("error.gear", gear=self.gear))
        if isinstance(gear, Armour):
            draft.put(character.but(armour=gear.key))
        elif Scene(draft).in_fight(character.id) and gear.key in (FIST, *character.weapons):
            return Wield(fighter=character.id, weapon=gear.key).run(draft)
        else:
            if gear.key != character.in_hand:
                draft.refuse_any(busy_refusals(Scene(draft), character.id))
            weapons = [key for key in dict.fromkeys((*character.weapons, gear.key)) if key != FIST]
            draft.put(character.but(weapons=weapons, in_hand=gear.key))
        return say("step.give", who=character.name, item=gear.name.message)


class RemoveWeapon(Command):
    character: int
    weapon: str

    def run(self, draft: Draft) -> Message:
        scene, character = Scene(draft), draft.get(Character, self.character)
        if self.weapon not in character.weapons:
            raise InvalidCommand(say("error.gone"))
        left, in_hand = [key for key in character.weapons if key != self.weapon], character.in_hand
        if self.weapon == in_hand:
            draft.refuse_any(busy_refusals(scene, character.id))
            in_hand = next((key for key in carried(scene, character.id) if key in left), FIST)
        draft.put(character.but(weapons=left, in_hand=in_hand))
        return say("step.take_away", who=character.name, item=weapon_name(scene, self.weapon))


class ToggleGear(Command):
    """At creation: gives it, or takes it off if it is carried. The first weapon chosen stays in hand."""

    character: int
    gear: str

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        if self.gear in character.weapons:
            return RemoveWeapon(character=character.id, weapon=self.gear).run(draft)
        gear = NO_ARMOUR if self.gear == character.armour else self.gear
        label = Equip(character=character.id, gear=gear).run(draft)
        if character.in_hand != FIST:
            draft.edit(Character, character.id, in_hand=character.in_hand)
        return label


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


class TakeBack(Command):
    character: int
    gear: str

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        if self.gear != character.armour:
            return RemoveWeapon(character=character.id, weapon=self.gear).run(draft)
        Equip(character=character.id, gear=NO_ARMOUR).run(draft)
        return say("step.take_away", who=character.name, item=draft.get(Armoury).gear(self.gear).name.message)
