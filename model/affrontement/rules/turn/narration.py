"""Resolves a turn up to its cards: side costs, movement, counters, reach."""

from model.affrontement.rules.dropped_items import let_fall, lying, pick_up
from model.affrontement.rules.movement import end_holds, face_target, move_token
from model.affrontement.rules.rolling import tell_gift
from model.affrontement.rules.turn.allocating import is_quick_draw, movement_gifts
from model.affrontement.rules.turn.turn_preview import TurnPreview, intended_path, moving_order, preview_turn
from model.affrontement.state.actions import PANACHE, Action
from model.affrontement.state.fight import Chore, Fight, Fighter, Phase
from model.affrontement.state.gear import Carry
from model.affrontement.state.gifts import Gift
from model.affrontement.state.pending_draws import ActionStep, Blow, Disturbing, OpeningSearch, PendingDraws
from model.affrontement.state.scene import Scene
from model.affrontement.state.sheet import Character, Condition
from model.board.facing import facing_toward
from model.board.grid import Token
from model.board.pathfinding import Path
from model.core.draft import Draft
from model.core.messages import Message, say, term


def _pay_side_costs(draft: Draft, fighter: Fighter, result: TurnPreview) -> None:
    id, side_costs = fighter.id, fighter.allocation.side_costs
    if any(is_quick_draw(draft.get(Character, id), side_cost) for side_cost in side_costs):
        tell_gift(draft, id, Gift.QUICK_DRAW)
    for side_cost in sorted(side_costs, key=lambda c: c.chore in (Chore.DRAW, Chore.PICK_UP)):
        character, chore = draft.get(Character, id), side_cost.chore
        item = next((item for item in character.items if item.id == side_cost.item), None)
        if chore is Chore.STAND:
            draft.put(character.with_condition(Condition.PRONE, False))
            draft.log("log.stood", who=character.name)
        elif fumble := result.fumbles.get((id, side_cost.item or 0)):
            draft.log("log.fumbled", who=character.name, reason=fumble)
        elif chore is Chore.PICK_UP and (thing := lying(Scene(draft)).get(side_cost.item or 0)):
            pick_up(draft, id, thing)
            draft.log("log.pick_up", who=character.name, item=thing.item.gear.name.message)
        elif item is None or item.carry is Carry.DROPPED or chore is Chore.PICK_UP:
            continue  # the GM changed the sheet after the allocation was made
        elif chore is Chore.DROP:
            let_fall(draft, id, item.id, at_feet_of=id)
            draft.log("log.dropped", who=character.name, things=(item.gear.name.message,))
        else:
            draft.put(
                character.with_item(item.id, carry=Carry.DRAWN if chore is Chore.DRAW else Carry.SHEATHED)
            )
            draft.log(f"log.{chore}", who=character.name, item=item.gear.name.message)


def _walk(draft: Draft, fighter: Fighter, walked: Path, intended: Path) -> None:
    scene, id = Scene(draft), fighter.id
    if not intended and scene.square(id):
        return
    start, charging = scene.square(id), fighter.announcement.action is Action.CHARGE
    for gift in movement_gifts(scene, id, fighter.allocation.but(path=walked)):
        if not charging or gift is Gift.RAMBLER:
            tell_gift(draft, id, gift)
    if start is None:
        metres = fighter.announcement.run if charging else fighter.allocation.metres
        if metres:
            end_holds(draft, id)
    else:
        metres = scene.grid.length((start, *walked))
        if walked:
            move_token(draft, id, walked)
            draft.edit(Token, id, facing=facing_toward((start, *walked)[-2], walked[-1]))
    if metres:
        draft.edit(Fighter, id, moved=True)
    if walked != intended:
        draft.log("log.cut_short", who=scene.name(id), metres=metres)
    elif metres:
        draft.log("log.moved", who=scene.name(id), metres=metres)


def _outcome(result: TurnPreview, fighter: Fighter) -> Message | None:
    main, countered = fighter.allocation.main, result.countered.get(fighter.id, 0)
    if not fighter.announcement.rolls or not fighter.announcement.spec.has_main:
        return None
    if not main:
        return say("outcome.nothing")
    if fighter.id in result.misses:
        return result.misses[fighter.id]
    if countered:
        return say("outcome.countered", main=main, countered=countered, landed=result.landed(fighter))
    return say("outcome.landed", landed=main)


def _tell(draft: Draft, fighter: Fighter, lost_counters: list[int]) -> None:
    scene, announcement = Scene(draft), fighter.announcement
    who, target = scene.name(fighter.id), scene.target(fighter)
    for against, count in fighter.allocation.counters.items():
        if against not in lost_counters:
            draft.log("log.countered", who=who, target=scene.name(against), count=count)
    if fighter.outcome is None or (not fighter.allocation.main and announcement.action is not Action.FREE):
        return
    verb = None if announcement.intention else _VERBS.get(announcement.action)
    deed, outcome = announcement.intention or term(announcement.action), fighter.outcome
    if target is not None and verb:
        draft.log(f"log.{verb}", who=who, target=scene.name(target), outcome=outcome)
    elif target is not None:
        draft.log("log.deed_on", who=who, deed=deed, target=scene.name(target), outcome=outcome)
    elif announcement.action in PANACHE:
        draft.log("log.flourishes", who=who, outcome=outcome)
    elif announcement.action is Action.BREAK_FREE:
        draft.log("log.struggles", who=who, outcome=outcome)
    else:
        draft.log("log.deed", who=who, deed=deed, outcome=outcome)


_VERBS = {
    Action.STRIKE: "strikes",
    Action.ATTACK: "attacks",
    Action.SHOOT: "shoots",
    Action.PUSH: "pushes",
    Action.KNOCK_DOWN: "trips",
    Action.GRAPPLE: "grapples",
    Action.CHARGE: "charges",
    Action.DISTURB: "disturbs",
    Action.LURE: "lures",
    Action.APPRAISE_GEAR: "studies",
    Action.APPRAISE_TECHNIQUE: "studies",
    Action.SEEK_OPENING: "seeks",
    Action.IMPROVISE: "improvises",
    Action.THROW: "throws",
}


def _use_weapon(draft: Draft, fighter: Fighter, result: TurnPreview) -> None:
    character, action = draft.get(Character, fighter.id), fighter.announcement.action
    arm = character.arm(fighter.announcement.weapon)
    if arm is None or (fighter.id, arm.id) in result.fumbles:
        return
    if action is Action.RELOAD:
        draft.put(character.with_item(arm.id, loaded=True))
        draft.log("log.reloaded", who=character.name, item=arm.gear.name.message)
    elif fighter.allocation.main and (action is Action.THROW or (action is Action.SHOOT and arm.gear.thrown)):
        let_fall(draft, fighter.id, arm.id, at_feet_of=result.scene.target(fighter) or fighter.id)
    elif fighter.allocation.main and action is Action.SHOOT and arm.gear.reloads:
        quick = Gift.SHARPSHOOTER in character.gifts
        draft.put(character.with_item(arm.id, loaded=quick))
        if quick:
            tell_gift(draft, fighter.id, Gift.SHARPSHOOTER)
            draft.log("log.reloaded", who=character.name, item=arm.gear.name.message)


def _card_step(scene: Scene, fighter: Fighter) -> ActionStep | None:
    action, target = fighter.announcement.action, scene.target(fighter)
    if target is None or not fighter.landed:
        return None
    if action is Action.SEEK_OPENING:
        return OpeningSearch(who=target, by=fighter.id, successes=fighter.landed)
    if scene.wounds(action):
        return Blow(who=target, by=fighter.id, hits=fighter.landed)
    return Disturbing(who=target, by=fighter.id, hits=fighter.landed) if action is Action.DISTURB else None


def resolve(draft: Draft) -> None:
    """Everything happens at once, so all of it is worked out before any of it is applied."""
    scene = Scene(draft)
    result, order = preview_turn(scene), moving_order(scene)
    intended = {fighter.id: intended_path(scene, fighter) for fighter in order}
    for fighter in scene.fighters:
        outcome = _outcome(result, fighter) if fighter.acting else None
        draft.put(fighter.but(landed=result.landed(fighter), outcome=outcome, moved=False))
    for fighter in order:
        _pay_side_costs(draft, fighter, result)
        _walk(draft, fighter, result.walks.get(fighter.id, ()), intended[fighter.id])
    speakers = [fighter for fighter in scene.speaking_order() if fighter.acting]
    for fighter in speakers:
        face_target(draft, fighter.id)
        _tell(draft, fighter, result.lost_counters.get(fighter.id, []))
        _use_weapon(draft, fighter, result)
    steps = [step for fighter in speakers if (step := _card_step(scene, fighter))]
    steps.sort(key=lambda step: not isinstance(step, OpeningSearch))
    draft.edit(PendingDraws, actions=(*draft.get(PendingDraws).actions, *steps))
    draft.edit(Fight, phase=Phase.NARRATE, concluded=False)
