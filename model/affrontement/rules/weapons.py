"""Armes: a weapon has no damage figure, only an Ability and a reach or a range band.

Shooting, aiming and reloading need one that shoots. A weapon that is thrown lands at the target's feet.
"""

from model.affrontement.rules import reloading
from model.affrontement.rules.dropped_items import is_at_hand, let_fall
from model.affrontement.state.actions import SPECS, Action, Span
from model.affrontement.state.fight import Announcement, Fighter, Scene
from model.affrontement.state.gear import Arm, Carry
from model.affrontement.state.sheet import Character
from model.core.draft import Draft
from model.core.messages import Message, say, term
from model.fight.ammunition import ammunition_refusal, count_shot

_WITH_A_SHOOTING_WEAPON = (Action.SHOOT, Action.AIM, Action.RELOAD)


def weapons_for(character: Character, action: Action) -> list[Arm]:
    """The handiest first."""
    if action in _WITH_A_SHOOTING_WEAPON:
        fit = [arm for arm in character.arms if arm.gear.shoots]
    elif SPECS[action].span is Span.WEAPON or action is Action.THROW:
        fit = [arm for arm in character.arms if not arm.gear.shoots]
    else:
        return []
    loaded, places = action is not Action.RELOAD, list(Carry)

    def awkwardness(arm: Arm) -> tuple[bool, bool, int]:
        ready = reloading.can_fire(character, arm) == loaded
        return character.lacks_ammunition(arm.gear.name), not ready, places.index(arm.carry)

    return sorted(fit, key=awkwardness)


def wielding(character: Character, announcement: Announcement, weapon: int | None) -> Announcement:
    """The weapon brings its Ability."""
    arm, usual = character.arm(weapon), announcement.spec.abilities
    if arm and announcement.action is not Action.THROW:
        return announcement.but(weapon=weapon, swap=None, ability=arm.gear.ability)
    return announcement.but(weapon=weapon, swap=None, ability=max(usual, key=character.rating, default=None))


def handiest(scene: Scene, id: int, action: Action) -> int | None:
    return next(
        (arm.id for arm in weapons_for(scene.character(id), action) if is_at_hand(scene, id, arm)), None
    )


def refusal(character: Character, announcement: Announcement) -> Message | None:
    action, arm = announcement.action, character.arm(announcement.weapon)
    if action not in _WITH_A_SHOOTING_WEAPON:
        fits = announcement.weapon is None or arm in weapons_for(character, action)
        return None if fits else say("refusal.wrong_weapon", action=term(action))
    if arm is None or not arm.gear.shoots:
        return say("refusal.no_shooting_weapon", who=character.name)
    reason = ammunition_refusal(character, arm.gear.name) or reloading.refusal(character, arm, action)
    if reason or action is Action.SHOOT:
        return reason
    return None if arm.carry is Carry.DRAWN else say("refusal.not_in_hand", weapon=arm.gear.name.message)


def use(draft: Draft, fighter: Fighter) -> None:
    character, action = draft.get(Character, fighter.id), fighter.announcement.action
    if (arm := character.arm(fighter.announcement.weapon)) is None:
        return
    if action is Action.RELOAD:
        reloading.reload(draft, character, arm)
    elif fighter.allocation.main and (action is Action.THROW or (action is Action.SHOOT and arm.gear.thrown)):
        let_fall(draft, fighter.id, arm.id, at_feet_of=Scene(draft).target(fighter) or fighter.id)
    elif fighter.allocation.main and action is Action.SHOOT:
        if arm.gear.reloads:
            reloading.discharge(draft, character, arm)
        count_shot(draft, fighter.id, arm.gear.name)
