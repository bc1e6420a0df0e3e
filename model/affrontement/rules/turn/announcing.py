"""What a fighter may announce: the one answer that menus, commands and suggestions all use."""

from collections.abc import Iterator

from model.affrontement.rules.charge import lane
from model.affrontement.rules.dropped_items import is_at_hand
from model.affrontement.rules.reach import reach_miss
from model.affrontement.state.actions import (
    AFTER_A_CHARGE,
    FIXED_POOLS,
    SPECS,
    WITH_A_SHOOTING_WEAPON,
    Action,
    Span,
)
from model.affrontement.state.fight import Announcement, PutAway
from model.affrontement.state.gear import Arm, Carry
from model.affrontement.state.gifts import Gift
from model.affrontement.state.scene import Scene
from model.affrontement.state.sheet import Character, Condition
from model.affrontement.state.traits import ATTRIBUTES, Trait
from model.core.messages import Message, say, term

_NEEDS_FREEDOM = (Action.PUSH, Action.CHARGE, Action.DEFEND, Action.MOVE, Action.FLEE, Action.AIM)


def weapons_for(character: Character, action: Action) -> list[Arm]:
    """The handiest first."""
    if action in WITH_A_SHOOTING_WEAPON:
        fit = [arm for arm in character.arms if arm.gear.shoots]
    elif SPECS[action].span is Span.WEAPON or action is Action.THROW:
        fit = [arm for arm in character.arms if not arm.gear.shoots]
    else:
        return []
    wants_loaded = action is not Action.RELOAD
    return sorted(
        fit, key=lambda arm: (character.can_fire(arm) != wants_loaded, list(Carry).index(arm.carry))
    )


def wielding(character: Character, announcement: Announcement, weapon: int | None) -> Announcement:
    """The weapon brings its Ability."""
    arm, usual = character.arm(weapon), announcement.spec.abilities
    if arm and announcement.action is not Action.THROW:
        return announcement.but(weapon=weapon, swap=None, ability=arm.gear.ability)
    return announcement.but(weapon=weapon, swap=None, ability=max(usual, key=character.rating, default=None))


def compose(
    scene: Scene, id: int, action: Action, attribute: Trait | None = None, target: int | None = None
) -> Announcement:
    """A whole announcement from an intention, with the likeliest Attribute, Ability, weapon and target."""
    character, spec, previous = scene.character(id), SPECS[action], scene.fighter(id).announcement
    attribute = attribute or max(spec.attributes, key=character.usable, default=previous.attribute)
    fit = [] if action is Action.THROW else weapons_for(character, action)
    arms = [arm for arm in fit if is_at_hand(scene, id, arm)]
    blank = Announcement(
        action=action, attribute=attribute, initiative=previous.initiative and bool(spec.attributes)
    )
    announcement = wielding(character, blank, arms[0].id if arms else None)
    if target is not None or spec.span is None:
        return announcement.aimed_at(target)
    enemies = sorted(scene.enemies(id), key=lambda enemy: enemy != previous.target)
    choices = [announcement.aimed_at(enemy) for enemy in enemies]
    return min(
        choices,
        key=lambda c: (bool(refusals(scene, id, c)), _is_stranded(scene, id, c)),
        default=announcement,
    )


def with_weapon(scene: Scene, id: int, arm: Arm, swap: PutAway | None) -> Announcement:
    """The intention stays if that weapon serves for it, or else becomes its plain attack."""
    character, announcement = scene.character(id), scene.fighter(id).announcement
    if arm not in weapons_for(character, announcement.action):
        action = Action.SHOOT if arm.gear.shoots else Action.ATTACK
        announcement = compose(scene, id, action, target=announcement.target)
    return wielding(character, announcement, arm.id).but(swap=swap)


def with_pool(scene: Scene, id: int, attribute: Trait, ability: Trait | None) -> Announcement:
    """An announcement for a pool picked on the sheet: the intention stays if the Attribute allows it."""
    announcement = scene.fighter(id).announcement
    fitting = [compose(scene, id, a, attribute) for a, spec in SPECS.items() if attribute in spec.attributes]
    if attribute in announcement.spec.attributes:
        fitting.insert(0, announcement.but(attribute=attribute))
    legal = [choice for choice in fitting if not refusals(scene, id, choice.but(ability=ability))] or fitting
    return next((choice for choice in legal if choice.ability is ability), legal[0]).but(ability=ability)


def refusals(scene: Scene, id: int, announcement: Announcement) -> list[Message]:
    return [
        *_state_refusals(scene, id, announcement),
        *_pool_refusals(announcement),
        *_weapon_refusals(scene, id, announcement),
        *_target_refusals(scene, id, announcement),
    ]


def _state_refusals(scene: Scene, id: int, announcement: Announcement) -> Iterator[Message]:
    who, action = scene.name(id), announcement.action
    if scene.has(id, Condition.PANICKED) and action not in (Action.FLEE, Action.PASS):
        yield say("refusal.panicked", who=who)
    if scene.is_immobilised(id) and (announcement.spec.is_attack or action in _NEEDS_FREEDOM):
        yield say("refusal.immobilised", who=who)
    if action is Action.BREAK_FREE and not scene.holders(id):
        yield say("refusal.not_held", who=who)
    if action is Action.CHARGE and scene.has(id, Condition.PRONE):
        yield say("refusal.prone", who=who)
    if scene.fighter(id).reserve is not None and action not in AFTER_A_CHARGE:
        yield say("refusal.after_charge", who=who)
    if announcement.initiative:
        exchange = scene.exchange(id)
        if announcement.target is not None and scene.in_fight(announcement.target):
            exchange += [scene.fighter(announcement.target), *scene.exchange(announcement.target)]
        for other in exchange:
            if other.id != id and other.announcement.initiative:
                yield say("refusal.initiative_taken", who=scene.name(other.id))
                break


def _pool_refusals(announcement: Announcement) -> Iterator[Message]:
    action, spec = announcement.action, announcement.spec
    if not announcement.rolls:
        return
    if action in FIXED_POOLS:
        attribute, ability = spec.attributes[0], spec.abilities[0]
        if announcement.traits != (attribute, ability):
            yield say(
                "refusal.fixed_pool", action=term(action), attribute=term(attribute), ability=term(ability)
            )
    elif announcement.attribute not in spec.attributes:
        yield say("refusal.attribute", action=term(action), attribute=term(announcement.attribute))
    elif announcement.ability in ATTRIBUTES:
        yield say("refusal.two_attributes")


def _weapon_refusals(scene: Scene, id: int, announcement: Announcement) -> Iterator[Message]:
    character, action = scene.character(id), announcement.action
    arm = character.arm(announcement.weapon)
    if action not in WITH_A_SHOOTING_WEAPON:
        if announcement.weapon is not None and arm not in weapons_for(character, action):
            yield say("refusal.wrong_weapon", action=term(action))
    elif arm is None or not arm.gear.shoots:
        yield say("refusal.no_shooting_weapon", who=character.name)
    elif action is Action.RELOAD and character.can_fire(arm):
        yield say("refusal.loaded", weapon=arm.gear.name.message)
    elif action is not Action.RELOAD and not character.can_fire(arm):
        yield say("refusal.unloaded", weapon=arm.gear.name.message)
    elif action is not Action.SHOOT and arm.carry is not Carry.DRAWN:
        yield say("refusal.not_in_hand", weapon=arm.gear.name.message)


def _target_refusals(scene: Scene, id: int, announcement: Announcement) -> Iterator[Message]:
    target, fighter, character = announcement.target, scene.fighter(id), scene.character(id)
    if announcement.spec.span is None:
        return
    if target is None or target == id or not scene.in_fight(target):
        yield say("refusal.no_target", who=scene.name(id))
    elif scene.is_out(target):
        yield say("refusal.out", who=scene.name(target))
    elif announcement.action is Action.CHARGE and (fault := lane(scene, id, announcement).fault):
        yield fault
    elif announcement.action is Action.AIM and (
        fighter.turns_aimed(target) + character.rank(Gift.HAWKEYE) >= character.rating(Trait.PERCEPTION)
    ):
        yield say("refusal.aim_full", who=scene.name(id))


def _gap(scene: Scene, id: int, announcement: Announcement) -> Message | None:
    """Why the target cannot be reached, for someone who will have no way to come closer."""
    if announcement.moves or (
        announcement.action is Action.GRAPPLE and scene.fighter(id).holds == announcement.target
    ):
        return None
    return reach_miss(scene, id, announcement, scene.square(id), scene.square(announcement.target))


def _is_stranded(scene: Scene, id: int, announcement: Announcement) -> bool:
    return _gap(scene, id, announcement) is not None


def _out_of_reach(scene: Scene, id: int, announcement: Announcement) -> Arm | None:
    arm = scene.character(id).arm(announcement.weapon)
    return arm if arm and not is_at_hand(scene, id, arm) else None


def cautions(scene: Scene, id: int, announcement: Announcement) -> Iterator[Message]:
    """Allowed, but probably not what the GM wants."""
    character, target = scene.character(id), announcement.target
    if gap := _gap(scene, id, announcement):
        yield say("caution.cannot_close_in", gap=gap)
    if arm := _out_of_reach(scene, id, announcement):
        yield say("miss.lies_too_far", item=arm.gear.name.message)
    if target is not None and scene.in_fight(target):
        if announcement.action is Action.SEEK_OPENING and not scene.defence(target).protects:
            yield say("caution.no_protection", who=scene.name(target))
        if announcement.action in (Action.DISTURB, Action.LURE) and scene.has(target, Condition.INSENSIBLE):
            yield say("miss.insensible", who=scene.name(target))
    if character.endurance < 0 and announcement.action is not Action.PASS:
        if character.willpower:
            yield say("caution.exhausted", who=character.name)
        else:
            yield say("caution.will_panic", who=character.name)


def still_makes_sense(scene: Scene, id: int, announcement: Announcement) -> bool:
    """Whether last turn's announcement can be kept."""
    if announcement.action is Action.FLEE and not scene.has(id, Condition.PANICKED):
        return False
    if announcement.action is Action.PASS and not scene.character(id).endurance_spent:
        return False
    return not (
        refusals(scene, id, announcement)
        or _is_stranded(scene, id, announcement)
        or _out_of_reach(scene, id, announcement)
    )


def suggest(scene: Scene, id: int) -> Announcement:
    """The first sensible thing: deal with a hold or a charge, else go for the nearest enemy."""
    character, fighter, enemies = scene.character(id), scene.fighter(id), scene.enemies(id)
    wishes: list[tuple[Action, int | None]] = [(Action.FLEE, None), (Action.BREAK_FREE, None)]
    if fighter.holds is not None:
        wishes.append((Action.GRAPPLE, fighter.holds))
    if fighter.aim:
        wishes.append((Action.SHOOT, fighter.aim_at))
    has_blade = any(not arm.gear.shoots and is_at_hand(scene, id, arm) for arm in character.arms)
    at_close_quarters = bool(enemies) and (scene.distance(id, enemies[0]) or 0) <= 2
    if not (has_blade and at_close_quarters):
        wishes += [(Action.SHOOT, enemy) for enemy in enemies[:1]]
        wishes += [] if has_blade else [(Action.RELOAD, None)]
    strong = character.usable(Trait.STRENGTH) > character.usable(Trait.DEXTERITY)
    for blow in (Action.STRIKE, Action.ATTACK) if strong else (Action.ATTACK, Action.STRIKE):
        wishes += [(blow, enemy) for enemy in enemies[:1]]
    choices = (compose(scene, id, action, target=target).but(initiative=False) for action, target in wishes)
    return next((choice for choice in choices if still_makes_sense(scene, id, choice)), Announcement())
