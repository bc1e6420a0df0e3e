"""Narration, up to its cards: side costs, movement, counters, reach."""

from contextlib import nullcontext

from model.affrontement.rules import movement, panache, seek_opening, side_costs, weapons
from model.affrontement.rules.blows import pile_dealt
from model.affrontement.rules.charge import is_charging
from model.affrontement.rules.initiative import speaking_order
from model.affrontement.rules.tokens import face_target
from model.affrontement.rules.turn.beats import beat_for
from model.affrontement.rules.turn.turn_preview import TurnPreview, cadre_outcome, preview_turn
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Pile
from model.affrontement.state.fight import Fight, Fighter, Phase, Scene
from model.affrontement.state.pending_draws import Blow, Disturbing, PendingDraws
from model.core.beats import Act
from model.core.draft import Draft
from model.core.messages import Message, say, term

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


def _outcome(result: TurnPreview, fighter: Fighter) -> Message | None:
    main, countered = fighter.allocation.main, result.countered[fighter.id]
    if not fighter.announcement.rolls or not fighter.announcement.spec.has_main:
        return None
    if not main:
        return say("outcome.nothing")
    if fighter.id in result.misses:
        return result.misses[fighter.id]
    if outcome := cadre_outcome(result, fighter):
        return outcome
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
    elif announcement.action in panache.TWISTS:
        draft.log("log.flourishes", who=who, outcome=outcome)
    elif announcement.action is Action.BREAK_FREE:
        draft.log("log.struggles", who=who, outcome=outcome)
    else:
        draft.log("log.deed", who=who, deed=deed, outcome=outcome)


def _card_step(scene: Scene, fighter: Fighter) -> Blow | Disturbing | None:
    id, target, pile = fighter.id, scene.target(fighter), pile_dealt(scene, fighter.announcement.action)
    if target is None or pile is None or not fighter.landed:
        return None
    return (Blow if pile is Pile.WOUNDS else Disturbing)(who=target, by=id, hits=fighter.landed, beat=id)


def _move_everyone(draft: Draft, result: TurnPreview) -> None:
    """Each charge is a beat. All other movement is one beat, since blows are struck from where it ends."""
    order = movement.moving_order(scene := Scene(draft))
    intended = {fighter.id: movement.intended_path(scene, fighter) for fighter in order}

    def move(fighter: Fighter) -> None:
        movement.apply(draft, fighter, result.walks.get(fighter.id, ()), intended[fighter.id])

    def pay(fighter: Fighter) -> None:
        if fighter.allocation.side_costs:
            with draft.sequel(fighter.id) if is_charging(fighter) else draft.prelude(fighter.id):
                side_costs.pay(draft, fighter, result.fumbles)

    for fighter in filter(is_charging, order):
        with beat_for(draft, result, fighter):
            pay(fighter)
            move(fighter)
    others = [fighter for fighter in order if not is_charging(fighter)]
    walking = any(fighter.id in result.walks for fighter in others)
    with draft.beat(Act.WALK, say("beat.all_move"), None) if walking else nullcontext():
        for fighter in others:
            pay(fighter)
            with nullcontext() if walking else draft.prelude(fighter.id):
                move(fighter)


def resolve(draft: Draft) -> None:
    """Everything happens at once, so all of it is worked out before any of it is applied."""
    scene = Scene(draft)
    result = preview_turn(scene)
    for fighter in scene.fighters:
        outcome = _outcome(result, fighter) if fighter.acting and draft.is_told else None
        draft.put(fighter.but(landed=result.landed(fighter), outcome=outcome, moved=False))
    _move_everyone(draft, result)
    speakers = [fighter for fighter in speaking_order(scene) if fighter.acting]
    for fighter in speakers:
        with draft.sequel(fighter.id) if is_charging(fighter) else beat_for(draft, result, fighter):
            face_target(draft, fighter.id)
            if draft.is_told:
                _tell(draft, fighter, result.lost_counters.get(fighter.id, []))
            if (fighter.id, fighter.announcement.weapon) not in result.fumbles:
                weapons.use(draft, fighter)
    searches = filter(None, (seek_opening.search_by(scene, fighter) for fighter in speakers))
    harm = filter(None, (_card_step(scene, fighter) for fighter in speakers))
    draft.edit(PendingDraws, actions=(*draft.get(PendingDraws).actions, *searches, *harm))
    draft.edit(Fight, phase=Phase.NARRATE, concluded=False)
