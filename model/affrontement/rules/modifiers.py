"""Modificateurs de difficulté: the board proposes those that it can see, and the GM may tick or untick any.

They are read from the positions at Annonce, and “moving” means having moved last turn.
"""

from collections.abc import Iterator

from model.affrontement.rules import grapple
from model.affrontement.rules.charge import lane, run_difficulty
from model.affrontement.rules.improvised_weapon import PENALTY, is_penalised
from model.affrontement.rules.reach import band_of, reach_of
from model.affrontement.state.actions import Action, Span
from model.affrontement.state.fight import Announcement, Fighter, Modifier, Scene
from model.affrontement.state.roll import BASE_DIFFICULTY, EASIEST
from model.affrontement.state.sheet import RuleState
from model.affrontement.state.traits import Gift, Trait
from model.board.board import Token
from model.board.cover import Cover
from model.board.facing import Aspect, aspect

_ANY = {Modifier.HAMPERED: -2, Modifier.IMMOBILISED: EASIEST - BASE_DIFFICULTY, Modifier.IMPROVISED: PENALTY}
_MELEE = {Modifier.FLANK: -1, Modifier.BEHIND: -2, Modifier.TOO_CLOSE: 1}
_SHOT = {
    Modifier.POINT_BLANK: -2,
    Modifier.RANGE: 1,
    Modifier.TARGET_PRONE: 1,
    Modifier.POST: 2,
    Modifier.WALL: 3,
    Modifier.HEAD_ONLY: 4,
    Modifier.TARGET_MOVING: 1,
    Modifier.SHOOTER_RUNNING: 1,
}
_COVER = {Cover.CORNER: Modifier.POST, Cover.BREASTWORK: Modifier.WALL, Cover.SLIT: Modifier.HEAD_ONLY}
# The shooter's own. Only the highest counts.
_OWN_SHELTER = {Modifier.OWN_PRONE: 1, Modifier.OWN_POST: 2, Modifier.OWN_WALL: 3, Modifier.OWN_HEAD_ONLY: 4}
_OWN_COVER = {
    Cover.CORNER: Modifier.OWN_POST,
    Cover.BREASTWORK: Modifier.OWN_WALL,
    Cover.SLIT: Modifier.OWN_HEAD_ONLY,
}
# Offered only to those who have the gift, at −1 a rank.
GIFTED = {Modifier.PINCER: Gift.PINCER, Modifier.FROM_COVER: Gift.SNIPER}
_FIGHTING = (Span.WEAPON, Span.CONTACT, Span.SHOT, Span.RUN)
# Ticking one of a family unticks the others.
_FAMILIES = (
    {Modifier.FLANK, Modifier.BEHIND},
    {Modifier.POST, Modifier.WALL, Modifier.HEAD_ONLY},
    {Modifier.POINT_BLANK, Modifier.RANGE},
    set(_OWN_SHELTER),
)


def offered(scene: Scene, id: int, announcement: Announcement) -> dict[Modifier, int]:
    """Every modifier that makes sense for this action, with its value."""
    span = announcement.spec.span
    if span is Span.RUN:
        return {Modifier.RUN: run_difficulty(scene, lane(scene, id, announcement).metres)}
    ranks = {modifier: scene.character(id).rank(gift) for modifier, gift in GIFTED.items()}
    gifted = {modifier: -rank for modifier, rank in ranks.items() if rank}
    if span is not Span.SHOT or not scene.rules.own_shelter:
        gifted.pop(Modifier.FROM_COVER, None)
    if span is Span.SHOT:
        found = {**_ANY, **_SHOT, Modifier.RANGE: max(1, _bands_past_first(scene, id, announcement))}
        dodge = _dodge(scene, announcement.target)
        found |= {Modifier.DODGING: dodge} if dodge else {}
        return found | (_OWN_SHELTER if scene.rules.own_shelter else {}) | gifted
    return {**_ANY, **_MELEE, **gifted} if announcement.spec.is_melee else {}


def _dodge(scene: Scene, target: int | None) -> int:
    """By how much the unrolled pool of a target who defends is above the base difficulty."""
    if not scene.rules.dodge_missiles or target is None or not scene.in_fight(target):
        return 0
    fighter, character = scene.fighter(target), scene.character(target)
    if fighter.announcement.action is not Action.DEFEND or not scene.acts(fighter):
        return 0
    attribute = max(character.usable(Trait.DEXTERITY), character.usable(Trait.PERCEPTION))
    return max(0, attribute + character.rating(Trait.DODGE) - BASE_DIFFICULTY)


def is_dodged(scene: Scene, shooter: Fighter) -> bool:
    return scene.rules.dodge_missiles and Modifier.DODGING in applied(scene, shooter.id, shooter.announcement)


def _bands_past_first(scene: Scene, id: int, announcement: Announcement) -> int:
    distance = scene.distance(id, announcement.target) if announcement.target else None
    return max(0, ((distance or 0) - 1) // band_of(scene, id, announcement))


def _seen(scene: Scene, id: int, announcement: Announcement) -> Iterator[Modifier]:
    target, span = announcement.target, announcement.spec.span
    if span is Span.RUN:
        yield Modifier.RUN
    if is_penalised(scene.character(id), announcement.action):
        yield Modifier.IMPROVISED
    if target is None or not scene.in_fight(target) or grapple.has_fixed_difficulty(announcement.action):
        return
    yield from _weak_points(scene, id, target, span)
    if Gift.PINCER in scene.character(id).gifts and _has_a_partner(scene, id, target):
        yield Modifier.PINCER
    if span is Span.SHOT:
        yield from _seen_for_a_shot(scene, id, announcement, target)
    elif scene.distance(id, target) == 1 and (reach_of(scene, id, announcement) or 1) > 1:
        yield from [Modifier.TOO_CLOSE] * (scene.fighter(id).inside_until < scene.turn)


def _has_a_partner(scene: Scene, id: int, target: int) -> bool:
    """An ally who announced a blow, a shot, a push, a hold or a charge against the same target."""
    return any(
        other.id != id
        and other.announcement.target == target
        and other.announcement.rolls
        and other.announcement.spec.span in _FIGHTING
        and scene.are_allies(id, other.id)
        and scene.acts(other)
        for other in scene.fighters
    )


def _weak_points(scene: Scene, id: int, target: int, span: Span | None) -> Iterator[Modifier]:
    if grapple.is_immobilised(scene, target):
        yield Modifier.IMMOBILISED
    if scene.has(target, RuleState.HAMPERED) or (
        span is not Span.SHOT and scene.has(target, RuleState.PRONE)
    ):
        yield Modifier.HAMPERED
    ends = scene.line_to(id, target)
    if ends and (side := aspect(ends[1], scene.state.get(Token, target).facing, ends[0])) is not Aspect.FRONT:
        yield Modifier.FLANK if side is Aspect.FLANK else Modifier.BEHIND


def is_exposed(scene: Scene, id: int, announcement: Announcement) -> bool:
    """For the gift Opportuniste: the target has a weak point, even one that changes no difficulty."""
    target, span = announcement.target, announcement.spec.span
    if target is None or span not in _FIGHTING or not scene.in_fight(target):
        return False
    seen = set(_weak_points(scene, id, target, span))
    cases = (Modifier.FLANK, Modifier.BEHIND, Modifier.HAMPERED, Modifier.IMMOBILISED)
    return any(announcement.ticks.get(case, case in seen) for case in cases)


def _seen_for_a_shot(scene: Scene, id: int, announcement: Announcement, target: int) -> Iterator[Modifier]:
    if sheltered := scene.shelter(id, target):
        yield _COVER[sheltered.cover]
    if own := scene.shelter(target, id):
        yield _OWN_COVER[own.cover]
    cases = {
        Modifier.OWN_PRONE: not own and scene.has(id, RuleState.PRONE),
        Modifier.DODGING: True,
        Modifier.POINT_BLANK: scene.distance(id, target) == 1,
        Modifier.RANGE: _bands_past_first(scene, id, announcement) > 0,
        Modifier.TARGET_PRONE: scene.has(target, RuleState.PRONE),
        Modifier.FROM_COVER: True,
        Modifier.TARGET_MOVING: scene.fighter(target).moved,
        Modifier.SHOOTER_RUNNING: scene.fighter(id).moved,
    }
    yield from (modifier for modifier, holds in cases.items() if holds)


def ticked(scene: Scene, id: int, announcement: Announcement) -> dict[Modifier, int]:
    seen = set(_seen(scene, id, announcement))
    values = offered(scene, id, announcement) if seen or announcement.ticks else {}
    found = {m: value for m, value in values.items() if announcement.ticks.get(m, m in seen)}
    # Tireur embusqué only takes off what the shooter's own shelter added.
    eased = max(found.pop(Modifier.FROM_COVER, 0), -sum(found.get(own, 0) for own in _OWN_SHELTER))
    return found | {Modifier.FROM_COVER: eased} if eased else found


def applied(scene: Scene, id: int, announcement: Announcement) -> dict[Modifier, int]:
    """Against someone immobilised the difficulty is the floor, whatever else is ticked."""
    found = ticked(scene, id, announcement)
    return {Modifier.IMMOBILISED: found[Modifier.IMMOBILISED]} if Modifier.IMMOBILISED in found else found


def ticking(announcement: Announcement, modifier: Modifier, on: bool) -> Announcement:
    rivals = {rival: False for family in _FAMILIES if on and modifier in family for rival in family}
    return announcement.but(ticks={**announcement.ticks, **rivals, modifier: on})
