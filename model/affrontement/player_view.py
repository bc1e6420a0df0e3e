"""Affrontement's part of what the players see."""

from dataclasses import replace

from model.affrontement.rules import appraisal, grapple, movement
from model.affrontement.rules.dropped_items import lying
from model.affrontement.rules.initiative import speaking_order
from model.affrontement.state.cards import HELD_PILES, Face, Pile
from model.affrontement.state.fight import Fighter, Phase, Scene
from model.affrontement.state.pending_draws import PendingDraws
from model.affrontement.state.roll import Roll
from model.affrontement.state.sheet import Character, RuleState, Secret
from model.core.frozen import FrozenDict
from model.core.messages import Message, say, term
from model.core.state import State
from model.player_view.view import Line, Play, SeenCard, SeenDie, Showing
from model.player_view.visibility import Disclosure, Visibility

_FACES = FrozenDict({face.value: term(face) for face in Face})
# Being insensible is a nature, and not something that shows.
_BADGES = {
    RuleState.PRONE: "prone",
    RuleState.HAMPERED: "hampered",
    RuleState.DAZED: "dazed",
    RuleState.PANICKED: "panicked",
}


def _dice(roll: Roll) -> tuple[SeenDie, ...]:
    difficulty = roll.pool.difficulty
    return tuple(SeenDie(die.face, die.score(difficulty), die.added, die.void) for die in roll.laid_out)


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


def _in_fight(showing: Showing, scene: Scene, fighter: Fighter, knows_pool: bool) -> Showing:
    roll = None if scene.phase is Phase.ANNOUNCE else fighter.roll
    result = None
    if roll:
        result = say("roll.successes", count=roll.successes)
        result = say("players.botch") if roll.botched and not roll.successes else result
    tried = scene.phase is Phase.NARRATE and fighter.outcome and fighter.allocation.main
    if result and tried and _has_spoken(scene, fighter):
        result = say("players.landed", count=fighter.landed)
    return replace(
        showing,
        idle=not scene.acts(fighter),
        notes=_notes(scene, fighter),
        dice=_dice(roll) if roll and knows_pool else (),
        result=result,
    )


def _showing(visibility: Visibility, id: int) -> Showing:
    scene, hero = Scene(visibility.state), visibility.is_hero(id)
    character = scene.character(id)
    appraised = frozenset() if hero else character.appraised
    technique = Secret.TECHNIQUE in appraised
    # An appraisal gives Vigueur, and so the PV, but never Volonté.
    piles = HELD_PILES if hero else (Pile.WOUNDS,) if technique else ()
    badges = [badge for condition, badge in _BADGES.items() if condition in character.states]
    showing = Showing(
        harm=max((character.harm(pile, scene.rules) for pile in piles), default=0),
        badges=(*(["held"] if grapple.is_immobilised(scene, id) else []), *badges),
        cards=tuple(SeenCard(visibility.cards[card.id], card.pile, card.shown) for card in character.cards),
        traits=appraisal.combat_traits(character) if technique else (),
        gear=character.gear_names if Secret.GEAR in appraised else (),
    )
    if scene.fighting and scene.in_fight(id):
        return _in_fight(showing, scene, scene.fighter(id), hero or technique)
    return showing


def _actor(scene: Scene, order: list[Fighter], focus: int | None) -> Fighter | None:
    """All act at once. It is whoever must roll next, then whose successes are being spent."""
    acting = [fighter for fighter in order if fighter.acting] if scene.phase is Phase.ADAPT else []
    waiting = [fighter for fighter in acting if fighter.must_roll]
    return next(iter(waiting or [fighter for fighter in acting if fighter.id == focus] or acting), None)


def _play(visibility: Visibility) -> Play:
    scene = Scene(visibility.state)
    play = Play(decks=tuple(Pile), faces=_FACES)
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
        news=term(scene.phase),
        order=tuple(fighter.id for fighter in order),
        actor=actor.id if actor else None,
        lines=(*holds, *(Line(f.id, target) for f in aiming if (target := scene.target(f)))),
        reachable=visibility.reachable(scene, actor.id, metres) if actor else frozenset(),
        litter=visibility.in_sight(thing.square for thing in lying(scene).values()),
    )


def _hand(state: State, id: int) -> list[int]:
    return [card.id for card in state.get(Character, id).cards]


def _awaited(state: State) -> int | None:
    step = state.get(PendingDraws).next
    return step.who if step else None


DISCLOSURE = Disclosure(showing=_showing, play=_play, hand=_hand, awaited=_awaited)
