"""What a character carries, and has in hand."""

from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.garde.commands.wield import Wield
from model.garde.rules.wielding import busy_refusals, carried
from model.garde.state.gear import FIST, Armour, Armoury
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
        character = draft.get(Character, self.character)
        if self.weapon not in character.weapons:
            raise InvalidCommand(say("error.gone"))
        if self.weapon == character.in_hand:
            draft.refuse_any(busy_refusals(Scene(draft), character.id))
        left = [key for key in character.weapons if key != self.weapon]
        draft.put(
            character.but(
                weapons=left,
                in_hand=character.in_hand
                if character.in_hand != self.weapon
                else next((key for key in carried(Scene(draft), character.id) if key in left), FIST),
            )
        )
        return say(
            "step.take_away", who=character.name, item=draft.get(Armoury).weapons[self.weapon].name.message
        )
