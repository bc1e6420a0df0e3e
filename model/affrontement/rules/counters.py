"""Contrer: each success put into a counter cancels one success of one named action. Any excess is lost.

Dextérité and Vigueur counter attacks, holding ground counters a push too, and Astuce counters Manipulation.
An action aimed at oneself is countered at any distance. To protect an ally, the attacker must be within the
counterer's reach. Someone immobilised or panicking counters nothing. A shot that is dodged is not countered.
"""

from collections.abc import Iterable

from model.affrontement.rules import grapple, willpower
from model.affrontement.rules.modifiers import is_dodged
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Announcement, Fighter, Scene, SideCost
from model.affrontement.state.gear import Carry
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import Trait
from model.board.grid import Square
from model.core.messages import Message, say, term

COUNTERING = (Trait.DEXTERITY, Trait.STAMINA, Trait.WITS)


def answers(mine: Announcement, theirs: Announcement) -> bool:
    if mine.attribute is Trait.WITS:
        return theirs.rolls and theirs.attribute is Trait.MANIPULATION
    if theirs.action is Action.PUSH:
        return mine.attribute is Trait.STAMINA and mine.action is Action.HOLD_GROUND
    return mine.attribute in COUNTERING and theirs.spec.is_attack


def refusal(scene: Scene, fighter: Fighter, against: Fighter) -> Message | None:
    mine, theirs = fighter.announcement, against.announcement
    if reason := grapple.held_refusal(scene, fighter.id) or willpower.panic_refusal(scene, fighter.id):
        return reason
    if theirs.target == fighter.id and is_dodged(scene, against):
        return say("refusal.dodges", who=scene.name(fighter.id))
    if against.acting and answers(mine, theirs):
        return None
    return say("refusal.no_counter", attribute=term(mine.attribute), action=term(theirs.action))


def parrying_reach(character: Character, side_costs: Iterable[SideCost]) -> int:
    """That of the longest melee weapon in hand once the side costs are paid."""
    handled = {side_cost.item for side_cost in side_costs}
    arms = (arm for arm in character.arms if (arm.carry is Carry.DRAWN) != (arm.id in handled))
    return max((arm.gear.reach for arm in arms if not arm.gear.shoots), default=1)


def reaches(scene: Scene, fighter: Fighter, against: Fighter, moments: Iterable[dict[int, Square]]) -> bool:
    """At any of the moments, each of which says where everyone stands."""
    id, other, theirs = fighter.id, against.id, against.announcement
    if scene.target(against) == id:
        return True
    if theirs.spec.is_attack or theirs.action is Action.PUSH:
        metres = parrying_reach(scene.character(id), fighter.allocation.side_costs)
    else:  # Astuce answers with words, which carry as far as any Mental action
        metres = scene.rules.social_range
    return any(scene.within_reach(id, at.get(id), other, at.get(other), metres) for at in moments)


def landed(successes: int, countered: int) -> int:
    return max(0, successes - countered)
