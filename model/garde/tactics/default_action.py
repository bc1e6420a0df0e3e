"""The likeliest next command, which Enter plays. The GM is free to choose any other."""

from model.core.command import Command
from model.garde.commands.act import Attack, FillGuard, MendGuard, Move, Pass, SaveUp
from model.garde.commands.engage import BreakOff, Oppose
from model.garde.commands.fight import EndFight, NextRound, RaiseGuards
from model.garde.commands.resolve import ApplyHit, RollTest
from model.garde.rules.action_points import (
    blow_refusals,
    may_save_for,
    oppose_refusals,
    price,
    sloppy_pays,
    spare_points,
)
from model.garde.rules.after_command import may_hold_over
from model.garde.rules.attack import coming_test
from model.garde.rules.movement import closing_in, move_refusals
from model.garde.state.fight import Deed, PendingHit, PendingRoll, Phase
from model.garde.state.scene import Scene


def _free_action(scene: Scene, id: int, target: int | None, sloppy: bool, ignores_cover: bool) -> Command:
    character, spare = scene.character(id), spare_points(scene.fighter(id))
    sloppy = sloppy and sloppy_pays(scene, id)
    if target is not None and not scene.gap(id, target) and not coming_test(scene, id, 0, sloppy).is_hopeless:
        cost = price(scene, id, Deed.ATTACK, sloppy=sloppy)
        if not any(blow_refusals(scene, id, target, cost)):
            return Attack(fighter=id, target=target, sloppy=sloppy, ignores_cover=ignores_cover)
        if may_save_for(scene, id, cost):
            return SaveUp(fighter=id, deed=Deed.ATTACK)
    elif target is not None and (path := closing_in(scene, id, target)):
        if not any(move_refusals(scene, id, 1)):
            return Move(fighter=id, waypoints=path)
        if may_save_for(scene, id, price(scene, id, Deed.MOVE)):
            return SaveUp(fighter=id, deed=Deed.MOVE)
    if spare and character.guard_damage:
        return MendGuard(fighter=id, points=min(spare, character.guard_damage))
    if spare and character.points_to_fill_guard:
        return FillGuard(fighter=id, points=min(spare, character.points_to_fill_guard))
    return Pass(fighter=id)


def next_command(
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
    if (id := scene.actor) is None:
        return NextRound()
    if engagement := scene.engagement(id):
        if may_hold_over(scene, engagement):
            return Pass(fighter=id)
        return BreakOff(fighter=id) if any(oppose_refusals(scene, engagement.pair)) else Oppose(fighter=id)
    if scene.is_out(id):  # in the order only because points were forced on them
        return Pass(fighter=id)
    if target == id or target not in scene.standing():
        target = scene.likely_target(id)
    return _free_action(scene, id, target, sloppy, ignores_cover)
