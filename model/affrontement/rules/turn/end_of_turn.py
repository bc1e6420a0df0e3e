"""Ends a Narration once its cards are drawn: pushes, then states, then what the turn cost."""

from model.affrontement.rules.movement import end_holds, move_token, release
from model.affrontement.rules.turn.turn_preview import moving_order, shove
from model.affrontement.state.actions import PANACHE, SHOVES, Action
from model.affrontement.state.fight import Fight, Fighter
from model.affrontement.state.roll import Twist
from model.affrontement.state.scene import Scene
from model.affrontement.state.sheet import Character, Condition, Secret
from model.affrontement.state.traits import COMBAT_TRAITS, Trait
from model.board.grid import line
from model.board.pathfinding import walk
from model.core.draft import Draft
from model.core.messages import say, term


def _shove(draft: Draft, fighter: Fighter, target: int) -> bool:
    """Says whether the target was moved."""
    scene = Scene(draft)
    start, metres = scene.square(target), fighter.landed
    if start is None:
        end_holds(draft, target)
    else:
        path = shove(scene, fighter, metres, scene.squares())
        metres = scene.grid.length((start, *path))
        if path:
            move_token(draft, target, path)
    draft.log("log.shoved", who=scene.name(target), metres=metres)
    return metres > 0


def panache_reaches(scene: Scene, id: int, action: Action) -> list[int]:
    if action is Action.RALLY:
        crowd = scene.allies(id)
    else:
        crowd = [enemy for enemy in scene.enemies(id) if not scene.has(enemy, Condition.INSENSIBLE)]
    return [other for other in crowd if (scene.distance(id, other) or 0) <= scene.rules.panache_radius]


def _panache(draft: Draft, fighter: Fighter) -> None:
    scene, action = Scene(draft), fighter.announcement.action
    twist = Twist.EXPLODE if action is Action.RALLY else Twist.IMPLODE
    reached = panache_reaches(scene, fighter.id, action)
    for id in reached:
        draft.edit(Fighter, id, panache=scene.fighter(id).panache | {twist})
    if reached:
        draft.log(f"log.panache_{twist}", who=tuple(map(scene.name, reached)))
    else:
        draft.log("log.panache_alone", who=scene.name(fighter.id))


def _appraise(draft: Draft, action: Action, target: Character) -> None:
    if action is Action.APPRAISE_GEAR:
        secret, findings = Secret.GEAR, [item.gear.name.message for item in target.items]
    else:
        secret = Secret.TECHNIQUE
        findings = [say("rating", trait=term(trait), value=target.rating(trait)) for trait in COMBAT_TRAITS]
    draft.put(target.but(appraised=target.appraised | {secret}))
    draft.log("log.appraised", who=target.name, findings=tuple(findings or [say("nothing")]))


def _break_free(draft: Draft, fighter: Fighter) -> None:
    """The holder's roll is that of their own row: keeping a hold is announcing Étreindre again."""
    scene = Scene(draft)
    for holder in scene.holders(fighter.id):
        grip = holder.roll.successes if holder.roll else 0
        if fighter.landed > grip:
            draft.edit(Fighter, holder.id, holds=None)
            draft.log("log.broke_free", who=scene.name(fighter.id), successes=fighter.landed, grip=grip)
        else:
            draft.log("log.still_held", who=scene.name(fighter.id), successes=fighter.landed, grip=grip)


def _haul_back(draft: Draft, holder: int, held: int) -> None:
    """Stepping away does not void an Étreindre, yet nobody is held from across the deck."""
    scene = Scene(draft)
    here, there, taken = scene.square(holder), scene.square(held), scene.taken(held)
    if here and there and (path := walk(scene.grid_for(held), there, line(there, here), (), taken)):
        move_token(draft, held, path)


def _grapple(draft: Draft, fighter: Fighter, target: Character) -> None:
    strength = target.rating(Trait.STRENGTH)
    if fighter.landed > strength:
        _haul_back(draft, fighter.id, target.id)
        draft.edit(Fighter, fighter.id, holds=target.id)
        draft.log("log.held", who=Scene(draft).name(fighter.id), target=target.name)
    else:
        draft.log("log.not_held", who=target.name, strength=strength)


def _tire(draft: Draft, fighter: Fighter) -> None:
    character = draft.get(Character, fighter.id)
    if fighter.announcement.action is Action.PASS:
        spent = max(0, character.max_endurance - 1) if character.endurance < 0 else 0
        draft.log(
            "log.rested",
            who=character.name,
            endurance=draft.put(character.but(endurance_spent=spent)).endurance,
        )
        return
    if character.endurance < 0 and character.willpower:
        character = character.but(willpower_spent=character.willpower_spent + 1)
        draft.log("log.exhausted", who=character.name)
    elif character.endurance < 0 and Condition.PANICKED not in character.conditions:
        character = character.with_condition(Condition.PANICKED)
        draft.log("log.panics", who=character.name)
    draft.put(character.but(endurance_spent=character.endurance_spent + 1))


def conclude(draft: Draft) -> None:
    scene, shoved = Scene(draft), set[int]()
    for fighter in scene.fighters:
        keeps_hold = fighter.acting and fighter.announcement.action is Action.GRAPPLE
        if fighter.holds is not None and not (keeps_hold and scene.target(fighter) == fighter.holds):
            release(draft, fighter)
        if fighter.panache:
            draft.edit(Fighter, fighter.id, panache=frozenset())
    order = moving_order(scene)
    for fighter in order:
        target = scene.target(fighter)
        if (
            fighter.landed
            and target
            and fighter.announcement.action in SHOVES
            and _shove(draft, fighter, target)
        ):
            shoved.add(target)
    for fighter in order:
        if fighter.announcement.action is Action.BREAK_FREE:
            _break_free(draft, fighter)
    for fighter in order:
        action, victim = fighter.announcement.action, draft.find(Character, scene.target(fighter))
        if fighter.landed and action in PANACHE:
            _panache(draft, fighter)
        elif not fighter.landed or victim is None:
            continue
        elif action is Action.KNOCK_DOWN:
            draft.put(victim.with_condition(Condition.PRONE))
            draft.log("log.knocked_down", who=victim.name)
        elif action in (Action.APPRAISE_GEAR, Action.APPRAISE_TECHNIQUE):
            _appraise(draft, action, victim)
        elif action is Action.GRAPPLE and fighter.holds is None and shoved & {fighter.id, victim.id}:
            draft.log("log.hold_jolted", who=scene.name(fighter.id), target=victim.name)
        elif action is Action.GRAPPLE and fighter.holds is None:
            _grapple(draft, fighter, victim)
    for fighter in order:
        _tire(draft, fighter)
    draft.edit(Fight, concluded=True)
