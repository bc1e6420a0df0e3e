"""Drawing, putting away, dropping and picking up a weapon."""

from model.board.grid import Token
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.garde.rules.attack import pay
from model.garde.rules.wielding import (
    carried,
    change_price,
    change_refusals,
    dropped_by,
    on_the_ground,
    weapon_name,
)
from model.garde.state.fight import DroppedWeapon, Fight
from model.garde.state.gear import FIST
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character


class _Change(Command):
    """What was in hand is put away or, with `drop`, left on the fighter's square."""

    fighter: int
    drop: bool = False

    def change(self, draft: Draft, weapon: str, thing: DroppedWeapon | None = None) -> Message:
        scene, id = Scene(draft), self.fighter
        who, held = scene.name(id), scene.character(id).in_hand
        if self.drop and not scene.in_fight(id):
            raise InvalidCommand(say("error.phase"))
        cost = change_price(scene, id, weapon, self.drop)
        draft.refuse_any(change_refusals(scene, id, cost, thing))
        if cost:
            if scene.waiting:
                draft.refuse(say("error.finish_action", who=scene.name(scene.waiting.actor)))
            pay(draft, id, cost)
        draft.edit(Character, id, in_hand=weapon)
        deeds = []
        if held != FIST and self.drop:
            fallen = DroppedWeapon(owner=id, weapon=held, square=draft.get(Token, id).square)
            draft.edit(Fight, ground=(*on_the_ground(scene), fallen))
            deeds.append(say("change.drops", item=weapon_name(scene, held)))
        elif held != FIST:
            deeds.append(say("change.puts_away", item=weapon_name(scene, held)))
        if weapon != FIST:
            deeds.append(say("change.picks_up" if thing else "change.draws", item=weapon_name(scene, weapon)))
        if cost:
            draft.log("log.changes_for", who=who, deeds=tuple(deeds), points=cost.total)
        elif scene.in_fight(id):
            draft.log("log.changes", who=who, deeds=tuple(deeds))
        return say("step.wield", who=who)


class Wield(_Change):
    """One of the fighter's own weapons, or none."""

    weapon: str = FIST

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        character = scene.character(self.fighter)
        if self.weapon == character.in_hand:
            return say("step.wield", who=character.name)
        if self.weapon not in (FIST, *character.weapons):
            raise InvalidCommand(say("error.gone"))
        return self.change(draft, self.weapon, dropped_by(scene, self.fighter, self.weapon))


class PickUp(_Change):
    """Anyone's. It moves to the sheet of whoever takes it."""

    thing: DroppedWeapon

    def run(self, draft: Draft) -> Message:
        scene, id, thing = Scene(draft), self.fighter, self.thing
        if thing not in on_the_ground(scene) or not scene.in_fight(id):
            raise InvalidCommand(say("error.gone"))
        if thing.weapon in carried(scene, id):
            raise InvalidCommand(
                say("error.has_one", who=scene.name(id), item=weapon_name(scene, thing.weapon))
            )
        own = dropped_by(scene, id, thing.weapon)
        if own is None:
            left = [key for key in scene.character(thing.owner).weapons if key != thing.weapon]
            draft.edit(Character, thing.owner, weapons=left)
            draft.edit(Character, id, weapons=(*scene.character(id).weapons, thing.weapon))
        # A sheet lists a kind of weapon once, so two who dropped the same kind trade theirs.
        others = [
            other.but(owner=thing.owner) if other == own else other
            for other in on_the_ground(scene)
            if other != thing
        ]
        draft.edit(Fight, ground=others)
        return self.change(draft, thing.weapon, thing)
