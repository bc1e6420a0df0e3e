"""The next command, which Enter plays: what the tactics would do. The GM is free to choose any other."""

from model.campaign.autoplay import is_npc
from model.core.command import Command
from model.core.memo import by_identity
from model.core.state import Campaign, State
from model.garde.commands import legal_actions
from model.garde.commands.fight import EndFight, NextRound, RaiseGuards
from model.garde.commands.resolve import ApplyHit, RollTest
from model.garde.rules.guard import opening_guard
from model.garde.rules.movement import closing_in
from model.garde.rules.order import whose_turn
from model.garde.rules.reach import out_of_reach
from model.garde.state.fight import PendingHit, Phase
from model.garde.state.scene import Scene
from model.garde.tactics.decisions import next_decision, undecided
from model.garde.tactics.giving_up import is_deadlocked
from model.garde.tactics.guard_points import opening_points
from model.garde.tactics.profiles import Decision
from model.garde.tactics.situation import Situation


def proposed_guard(scene: Scene, id: int) -> int:
    """At the opening: the points that the GM chose, or else those of the tactics."""
    if scene.fighter(id).guard_points is None and not scene.is_out(id):
        return opening_points(_situation(scene.state), id)
    return opening_guard(scene, id)


@by_identity(1)
def _situation(state: State) -> Situation:
    return Situation(Scene(state))


def _at_target(scene: Scene, id: int, target: int, sloppy: bool, ignores_cover: bool) -> Command | None:
    offer: legal_actions.Offer[Command] | None = legal_actions.attack(
        scene, id, target, sloppy, ignores_cover
    )
    if out_of_reach(scene, id, target):
        path = closing_in(scene, id, target)
        offer = legal_actions.move(scene, id, path) if path else None
    return offer and (offer.save_up if offer.refusal else offer.command)


@by_identity(1)
def advice(state: Campaign) -> Decision | None:
    """For whoever has the turn, and for a hero who may cut in or engage. Opponents do so only when played."""
    scene = Scene(state)
    actor = whose_turn(scene)
    engagement = scene.engagement(actor)
    acting = engagement.pair if engagement else () if scene.waiting else (actor,)
    decision = next_decision(scene, lambda id: id in acting or not is_npc(state, id))
    return decision if decision and decision.command else None


def default_action(
    state: Campaign, target: int | None = None, sloppy: bool = False, ignores_cover: bool = False
) -> Command:
    """If the GM has picked a target, it is an attack, or a move toward one."""
    scene = Scene(state)
    if scene.phase is Phase.OPENING:
        return RaiseGuards(
            proposed={id: proposed_guard(scene, id) for id in undecided(scene, lambda _: True)}
        )
    if isinstance(scene.waiting, PendingHit):
        return ApplyHit()
    if scene.waiting is None and scene.is_won:
        return EndFight()
    if (id := whose_turn(scene)) is None:
        return EndFight() if is_deadlocked(scene) else NextRound()
    standing = scene.standing()
    free = id in standing and target in standing and not (scene.waiting or scene.engagement(id))
    if free and target and target != id and (command := _at_target(scene, id, target, sloppy, ignores_cover)):
        return command
    decision = advice(state)
    return decision.command if decision and decision.command else RollTest()
