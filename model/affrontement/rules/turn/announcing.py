"""Annonce: what a fighter may announce. Menus, commands, suggestions and tactics all ask here."""

from model.affrontement.rules import (
    aim,
    cadre,
    charge,
    disturb,
    endurance,
    grapple,
    initiative,
    knock_down,
    seek_opening,
    weapons,
    willpower,
)
from model.affrontement.rules.dropped_items import is_at_hand
from model.affrontement.rules.reach import reach_miss
from model.affrontement.state.actions import FIXED_POOLS, SPECS, Action
from model.affrontement.state.fight import Announcement, PutAway, Scene
from model.affrontement.state.gear import Arm
from model.affrontement.state.sheet import RuleState
from model.affrontement.state.traits import ATTRIBUTES, Trait
from model.core.messages import Message, say, term


def compose(
    scene: Scene, id: int, action: Action, attribute: Trait | None = None, target: int | None = None
) -> Announcement:
    """A whole announcement from an intention, with the likeliest Attribute, Ability, weapon and target."""
    character, spec, previous = scene.character(id), SPECS[action], scene.fighter(id).announcement
    attribute = attribute or max(spec.attributes, key=character.usable, default=previous.attribute)
    keeps_initiative = previous.initiative and bool(spec.attributes)
    blank = Announcement(action=action, attribute=attribute, initiative=keeps_initiative)
    weapon = None if action is Action.THROW else weapons.handiest(scene, id, action)
    announcement = weapons.wielding(character, blank, weapon)
    if target is not None or spec.span is None:
        return announcement.aimed_at(target)
    enemies = sorted(scene.enemies(id), key=lambda enemy: enemy != previous.target)
    choices = [announcement.aimed_at(enemy) for enemy in enemies]

    def drawbacks(choice: Announcement) -> tuple[bool, bool]:
        return bool(refusals(scene, id, choice)), bool(gap_to_target(scene, id, choice))

    return min(choices, key=drawbacks, default=announcement)


def with_weapon(scene: Scene, id: int, arm: Arm, swap: PutAway | None) -> Announcement:
    """The intention stays if that weapon serves for it, or else becomes its plain attack."""
    character, announcement = scene.character(id), scene.fighter(id).announcement
    if arm not in weapons.weapons_for(character, announcement.action):
        action = Action.SHOOT if arm.gear.shoots else Action.ATTACK
        announcement = compose(scene, id, action, target=announcement.target)
    return weapons.wielding(character, announcement, arm.id).but(swap=swap)


def with_pool(scene: Scene, id: int, attribute: Trait, ability: Trait | None) -> Announcement:
    """An announcement for a pool picked on the sheet: the intention stays if the Attribute allows it."""
    announcement = scene.fighter(id).announcement
    fitting = [compose(scene, id, a, attribute) for a, spec in SPECS.items() if attribute in spec.attributes]
    if attribute in announcement.spec.attributes:
        fitting.insert(0, announcement.but(attribute=attribute))
    legal = [choice for choice in fitting if not refusals(scene, id, choice.but(ability=ability))] or fitting
    return next((choice for choice in legal if choice.ability is ability), legal[0]).but(ability=ability)


def refusals(scene: Scene, id: int, announcement: Announcement) -> list[Message]:
    action = announcement.action
    reasons = (
        willpower.panic_refusal(scene, id, action),
        grapple.refusal(scene, id, announcement),
        knock_down.prone_refusal(scene, id) if action is Action.CHARGE else None,
        charge.refusal(scene, id, action),
        initiative.refusal(scene, id, announcement),
        _pool_refusal(announcement) if announcement.rolls else None,
        weapons.refusal(scene.character(id), announcement),
        _target_refusal(scene, id, announcement) if announcement.spec.span else None,
    )
    return [reason for reason in reasons if reason]


def _pool_refusal(announcement: Announcement) -> Message | None:
    action, spec = term(announcement.action), announcement.spec
    if announcement.action in FIXED_POOLS:
        if announcement.traits == (pool := (spec.attributes[0], spec.abilities[0])):
            return None
        return say("refusal.fixed_pool", action=action, attribute=term(pool[0]), ability=term(pool[1]))
    if announcement.attribute not in spec.attributes:
        return say("refusal.attribute", action=action, attribute=term(announcement.attribute))
    return say("refusal.two_attributes") if announcement.ability in ATTRIBUTES else None


def _target_refusal(scene: Scene, id: int, announcement: Announcement) -> Message | None:
    target = announcement.target
    if target is None or target == id or not scene.in_fight(target):
        return say("refusal.no_target", who=scene.name(id))
    if scene.is_out(target):
        return say("refusal.out", who=scene.name(target))
    if announcement.action is Action.CHARGE:
        return charge.lane(scene, id, announcement).fault
    return aim.refusal(scene, id, announcement)


def gap_to_target(scene: Scene, id: int, announcement: Announcement) -> Message | None:
    """Why the target cannot be reached, for someone who will have no way to come closer."""
    if announcement.moves or grapple.keeps_hold(scene.fighter(id), announcement.action, announcement.target):
        return None
    return reach_miss(scene, id, announcement, announcement.target)


def _out_of_reach(scene: Scene, id: int, announcement: Announcement) -> Arm | None:
    arm = scene.character(id).arm(announcement.weapon)
    return arm if arm and not is_at_hand(scene, id, arm) else None


def cautions(scene: Scene, id: int, announcement: Announcement) -> list[Message]:
    """Allowed, but probably not what the GM wants."""
    action, target, found = announcement.action, announcement.target, list[Message | None]()
    if gap := gap_to_target(scene, id, announcement):
        found.append(say("caution.cannot_close_in", gap=gap))
    if arm := _out_of_reach(scene, id, announcement):
        found.append(say("miss.lies_too_far", item=arm.gear.name.message))
    if target is not None and scene.in_fight(target):
        found += [seek_opening.caution(scene, action, target), disturb.miss(action, scene.character(target))]
        found.append(cadre.caution(scene, id, announcement))
    return [caution for caution in (*found, endurance.caution(scene.character(id), action)) if caution]


def still_makes_sense(scene: Scene, id: int, announcement: Announcement) -> bool:
    """Whether last turn's announcement can be kept."""
    if announcement.action is Action.FLEE and not scene.has(id, RuleState.PANICKED):
        return False
    if announcement.action is Action.PASS and not scene.character(id).endurance_spent:
        return False
    return not any(fault(scene, id, announcement) for fault in (refusals, gap_to_target, _out_of_reach))


def suggest(scene: Scene, id: int) -> Announcement:
    """For an opponent who is not played: deal with a hold or a charge, else go for the nearest enemy."""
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
