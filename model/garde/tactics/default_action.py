"""The likeliest next command, which Enter plays. The GM is free to choose any other."""

from model.core.command import Command
from model.garde.commands import legal_actions
from model.garde.commands.act import BreakOff, FillGuard, MendGuard, Pass
from model.garde.commands.fight import EndFight, NextRound, RaiseGuards
from model.garde.commands.resolve import ApplyHit, RollTest
from model.garde.rules.action_points import spare_points
from model.garde.rules.dice import dice_count, weapon_test
from model.garde.rules.engagement import may_hold_over
from model.garde.rules.guard import guard_of
from model.garde.rules.movement import closing_in
from model.garde.rules.order import whose_turn
from model.garde.rules.reach import likely_target, out_of_reach
from model.garde.state.fight import PendingHit, PendingRoll, Phase
from model.garde.state.options import Way
from model.garde.state.scene import Scene


def _own_turn(scene: Scene, id: int, target: int | None, sloppy: bool, ignores_cover: bool) -> Command:
    """Attack, else close in, else mend or fill the guard, else pass."""
    guard, spare = guard_of(scene.character(id)), spare_points(scene.fighter(id))
    if target is not None:
        attack = legal_actions.attack(scene, id, target, sloppy, ignores_cover)
        offer: legal_actions.Offer[Command] | None = attack
        test = weapon_test(scene, id, 0, attack.command.sloppy)
        if out_of_reach(scene, id, target) or (test.way is not Way.OWN and not dice_count(test)):
            path = closing_in(scene, id, target)
            offer = legal_actions.move(scene, id, path) if path else None
        if offer and (command := offer.save_up if offer.refusal else offer.command):
            return command
    if spare and guard.damage:
        return MendGuard(fighter=id, points=min(spare, guard.damage))
    if spare and guard.points_to_fill:
        return FillGuard(fighter=id, points=min(spare, guard.points_to_fill))
    return Pass(fighter=id)


def default_action(
    scene: Scene, target: int | None = None, sloppy: bool = False, ignores_cover: bool = False
) -> Command:
    """The other arguments are what the GM has picked so far, if anything."""
    if scene.phase is Phase.OPENING:
        return RaiseGuards()
    if isinstance(scene.waiting, PendingRoll):
        return RollTest()
    if isinstance(scene.waiting, PendingHit):
        return ApplyHit()
    if scene.is_won:
        return EndFight()
    if (id := whose_turn(scene)) is None:
        return NextRound()
    if engagement := scene.engagement(id):
        if may_hold_over(scene, engagement):
            return Pass(fighter=id)
        offer = legal_actions.oppose(scene, engagement, id)
        return BreakOff(fighter=id) if offer.refusal else offer.command
    if scene.is_out(id):  # in the order only because points were forced on them
        return Pass(fighter=id)
    if target == id or target not in scene.standing():
        target = likely_target(scene, id)
    return _own_turn(scene, id, target, sloppy, ignores_cover)
