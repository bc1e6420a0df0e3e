"""Panache: a show of Charisme or Apparence that changes the dice of those nearby.

The fighter announces it for their allies or against their enemies, and rolls that Attribute + any Ability
(`SPECS` lists the usual ones) at difficulty 6. With a success, the other allies' dice explode, or the
enemies' implode (`rolling.py`), for the next turn only. Nothing counters it, but an insensible enemy ignores
it. The text gives no radius: ours is 3 m, which an option changes, or everyone if there is no board.

With the gift for its Attribute, it lasts as many turns as that Attribute. After the first, only so many 10s
or 1s of a roll add a die: the successes that landed, less 1 a turn.
"""

from collections.abc import Iterable

from model.affrontement.rules.gifts import tell_gift
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import FadingPanache, Fighter, Scene
from model.affrontement.state.roll import Twist
from model.affrontement.state.sheet import RuleState
from model.affrontement.state.traits import Gift, Trait
from model.core.beats import Verdict
from model.core.draft import Draft

TWISTS = {Action.RALLY: Twist.EXPLODE, Action.DAUNT: Twist.IMPLODE}
_LASTING = {Trait.CHARISMA: Gift.LASTING_PANACHE, Trait.APPEARANCE: Gift.LASTING_ALLURE}


def carries(scene: Scene, metres: int | None) -> bool:
    return (metres or 0) <= scene.rules.panache_radius


def nearby(scene: Scene, id: int, crowd: Iterable[int]) -> list[int]:
    return [other for other in crowd if carries(scene, scene.distance(id, other))]


def limits(scene: Scene, fighter: Fighter) -> dict[Twist, int]:
    """The most dice that each fading twist adds this turn. Of two, the stronger counts."""
    felt = (fading for fading in fighter.fading if fading.first_turn < scene.turn <= fading.last_turn)
    return dict(sorted((fading.twist, fading.count - scene.turn + fading.first_turn) for fading in felt))


def _fading(draft: Draft, fighter: Fighter, twist: Twist) -> tuple[FadingPanache, ...]:
    scene, attribute = Scene(draft), fighter.announcement.attribute
    character, gift = scene.character(fighter.id), _LASTING.get(attribute)
    turns = min(fighter.landed, character.rating(attribute))
    if gift is None or gift not in character.gifts or turns < 2:
        return ()
    tell_gift(draft, fighter.id, gift)
    first, last = scene.turn + 1, scene.turn + turns
    return (FadingPanache(twist=twist, count=fighter.landed, first_turn=first, last_turn=last),)


def _audience(scene: Scene, id: int, action: Action) -> list[int]:
    if action is Action.RALLY:
        crowd = scene.allies(id)
    else:
        crowd = [enemy for enemy in scene.enemies(id) if not scene.has(enemy, RuleState.INSENSIBLE)]
    return nearby(scene, id, crowd)


def apply(draft: Draft, fighter: Fighter) -> None:
    """The twist is kept in each one's `Fighter.panache`, which goes into their next pool."""
    scene, action = Scene(draft), fighter.announcement.action
    if not fighter.landed or action not in TWISTS:
        return
    twist, audience = TWISTS[action], _audience(scene, fighter.id, action)
    fading = _fading(draft, fighter, twist) if audience else ()
    for other in map(scene.fighter, audience):
        draft.put(other.but(panache=other.panache | {twist}, fading=(*other.fading, *fading)))
    swayed = Verdict.RALLIED if action is Action.RALLY else Verdict.DAUNTED
    draft.judge(swayed if audience else Verdict.IN_VAIN)
    if audience:
        draft.log(f"log.panache_{twist}", who=tuple(map(scene.name, audience)))
    else:
        draft.log("log.panache_alone", who=scene.name(fighter.id))


def expire(draft: Draft, fighter: Fighter) -> None:
    """At the end of a turn, before that turn's own panache is applied."""
    if fighter.panache:
        draft.edit(Fighter, fighter.id, panache=frozenset())
