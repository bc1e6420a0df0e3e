"""Affrontement's part of what the players see."""

from dataclasses import replace

from model.affrontement.rules import appraisal, grapple, movement
from model.affrontement.rules.dropped_items import lying
from model.affrontement.rules.initiative import speaking_order
from model.affrontement.rules.pool import pool_of
from model.affrontement.state.cards import Face
from model.affrontement.state.fight import Fighter, Phase, Scene
from model.affrontement.state.sheet import Character, RuleState, Secret
from model.core.frozen import FrozenDict
from model.core.messages import Message, say, term
from model.player_view.view import Line, Play, Showing
from model.player_view.visibility import Disclosure, Visibility

_FACES = FrozenDict({face.value: term(face) for face in Face})
# Being insensible is a nature, and not something that shows.
_BADGES = {
    RuleState.PRONE: "prone",
    RuleState.HAMPERED: "hampered",
    RuleState.DAZED: "dazed",
    RuleState.PANICKED: "panicked",
}


def _has_spoken(scene: Scene, fighter: Fighter) -> bool:
    """The app's suggestion is the GM's business, and so is an action aimed at nobody in sight."""
    announced = not fighter.suggested and scene.can_act(fighter.id)
    acts = announced if scene.phase is Phase.ANNOUNCE else fighter.acting
    return acts and (fighter.announcement.spec.span is None or scene.target(fighter) is not None)


def _notes(scene: Scene, fighter: Fighter) -> tuple[Message, ...]:
    """Never the GM's own words for the intention, nor why it missed: either may name anyone."""
    if not _has_spoken(scene, fighter):
        return ()
    deed, target = term(fighter.announcement.action), scene.target(fighter)
    return (deed if target is None else say("players.aims", deed=deed, target=scene.name(target)),)


def _prompt(visibility: Visibility, fighter: Fighter) -> Message | None:
    """The pool leaves out a secret condition, as everything here does."""
    scene = Scene(visibility.state)
    if not scene.acts(fighter) or scene.phase is Phase.NARRATE:
        return None
    if scene.phase is Phase.ADAPT and fighter.roll:
        return say("players.spend", count=fighter.budget) if fighter.budget else None
    if not _has_spoken(scene, fighter):
        return say("players.announce") if scene.phase is Phase.ANNOUNCE else None
    if not fighter.announcement.rolls:
        return None
    pool = pool_of(Scene(visibility.on_known_ground), fighter.id)
    return say("players.pool", dice=pool.dice, difficulty=pool.difficulty)


def _resources(character: Character) -> tuple[Message, ...]:
    left = say("players.resources", endurance=character.endurance, willpower=character.willpower)
    return (
        (left, say("players.card_dice", count=-character.card_dice)) if character.card_dice < 0 else (left,)
    )


def _in_fight(showing: Showing, scene: Scene, fighter: Fighter, knows_pool: bool) -> Showing:
    roll = None if scene.phase is Phase.ANNOUNCE else fighter.roll
    result = None
    if roll:
        result = say("roll.successes", count=roll.successes)
        result = say("players.botch") if roll.botched and not roll.successes else result
    return replace(
        showing,
        idle=not scene.acts(fighter),
        notes=_notes(scene, fighter),
        dice=roll.shown if roll and knows_pool else (),
        result=result,
    )


def _showing(visibility: Visibility, id: int) -> Showing:
    scene, hero = Scene(visibility.state), visibility.is_hero(id)
    character = scene.character(id)
    appraised = frozenset() if hero else character.appraised
    technique = Secret.TECHNIQUE in appraised
    badges = [badge for condition, badge in _BADGES.items() if condition in character.states]
    showing = Showing(
        resources=_resources(character) if hero else (),
        badges=(*(["held"] if grapple.is_immobilised(scene, id) else []), *badges),
        traits=appraisal.combat_traits(character) if technique else (),
        gear=character.gear_names if Secret.GEAR in appraised else (),
    )
    if scene.fighting and scene.in_fight(id):
        showing = replace(showing, prompt=_prompt(visibility, scene.fighter(id)) if hero else None)
        return _in_fight(showing, scene, scene.fighter(id), hero or technique)
    return showing


def _actor(scene: Scene, order: list[Fighter], focus: int | None) -> Fighter | None:
    """All act at once. It is whoever must roll next, then whose successes are being spent."""
    acting = [fighter for fighter in order if fighter.acting] if scene.phase is Phase.ADAPT else []
    waiting = [fighter for fighter in acting if fighter.must_roll]
    return next(iter(waiting or [fighter for fighter in acting if fighter.id == focus] or acting), None)


def _play(visibility: Visibility) -> Play:
    scene = Scene(visibility.state)
    play = Play(faces=_FACES)
    if scene.phase is None or not scene.fighting:
        return replace(play, title=term(scene.phase) if scene.phase else None)
    order = speaking_order(scene)
    actor = _actor(scene, order, visibility.focus)
    metres = movement.allowance(scene, actor) if actor and visibility.is_hero(actor.id) else 0
    holds = (Line(f.id, f.holds, locked=True) for f in order if f.holds and scene.in_fight(f.holds))
    aiming = (f for f in order if scene.phase is not Phase.NARRATE and _has_spoken(scene, f))
    return replace(
        play,
        title=say("log.turn", turn=scene.turn),
        phase=term(scene.phase),
        order=tuple(fighter.id for fighter in order),
        actor=actor.id if actor else None,
        lines=(*holds, *(Line(f.id, target) for f in aiming if (target := scene.target(f)))),
        reachable=visibility.reachable(scene, actor.id, metres) if actor else frozenset(),
        litter=visibility.in_sight(thing.square for thing in lying(scene).values()),
    )


DISCLOSURE = Disclosure(showing=_showing, play=_play, faces=_FACES)
