"""Plays a whole fight with no GM, for the simulator. Fighters who are `at_random` use no tactics."""

from collections.abc import Collection, Iterator, Sequence

from model.characters.joining import StartFight
from model.core.command import Command, Together
from model.core.draft import Draft
from model.core.state import Campaign
from model.garde.commands import legal_actions
from model.garde.commands.act import (
    Attack,
    BreakOff,
    Engage,
    Feint,
    FillGuard,
    MendGuard,
    Move,
    Pass,
    PickUp,
    Prepare,
    Rush,
    Wield,
)
from model.garde.commands.fight import NextRound, RaiseGuards, SetOpeningGuard
from model.garde.commands.resolve import ApplyHit, RollTest
from model.garde.rules.engagement import may_hold_over
from model.garde.rules.order import whose_turn
from model.garde.state.fight import Fight, PendingHit, PendingRoll, Phase
from model.garde.state.options import USUAL_WAY, HouseRules, Way
from model.garde.state.scene import Scene
from model.garde.tactics.danger import dangers
from model.garde.tactics.decisions import next_decision, opening_decisions, undecided
from model.garde.tactics.giving_up import is_deadlocked
from model.garde.tactics.random_play import any_action, any_break, any_guard, seeded_random
from model.maps.token_commands import HideTokens
from model.rulesets.autoplay import Autoplay


def _prepare(draft: Draft, fighters: Sequence[int]) -> None:
    """Nobody is there to roll the table's own way, so the default one stands in for it."""
    scene = Scene(draft)
    if scene.rules.way is Way.OWN:
        draft.edit(HouseRules, way=USUAL_WAY)
    if not scene.fighting:
        StartFight(characters=tuple(fighters)).run(draft)
    elif isinstance(roll := scene.waiting, PendingRoll):
        way = scene.rules.way
        tests = [t.but(way=way) if t.way is Way.OWN and t.margin is None else t for t in roll.tests]
        draft.edit(Fight, waiting=roll.but(tests=tests))


def _opening(scene: Scene, at_random: Collection[int]) -> Command:
    chosen = [decision.command for decision in opening_decisions(scene, lambda id: id not in at_random)]
    chosen += [any_guard(scene, id) for id in undecided(scene, at_random.__contains__)]
    return Together(commands=(*filter(None, chosen), RaiseGuards()))


def _next_round(scene: Scene) -> Command | None:
    if is_deadlocked(scene):
        return None
    return HideTokens(characters=tuple(scene.standing()), hidden=False) if scene.all_hidden else NextRound()


def _without_tactics(scene: Scene, actor: int, at_random: Collection[int]) -> Command:
    if (engagement := scene.engagement(actor)) is None:
        return any_action(scene, actor)
    breaks = (any_break(scene, id) for id in engagement.pair if id in at_random)
    if command := next(filter(None, breaks), None):
        return command
    if may_hold_over(scene, engagement):
        return Pass(fighter=actor)
    offer = legal_actions.oppose(scene, engagement, actor)
    return BreakOff(fighter=actor) if offer.refusal else offer.command


def _next_command(state: Campaign, at_random: Collection[int]) -> Command | None:
    scene = Scene(state)
    if isinstance(waiting := scene.waiting, PendingHit):
        return ApplyHit()
    if not scene.fighting or (waiting is None and scene.decided):
        return None
    if scene.phase is Phase.OPENING:
        return _opening(scene, at_random)
    if (decision := next_decision(scene, lambda id: id not in at_random)) and decision.command:
        return decision.command
    if waiting:
        may_engage = waiting.target in at_random and legal_actions.may_engage(scene, waiting)
        return Engage() if may_engage and seeded_random(scene, waiting.target).getrandbits(1) else RollTest()
    actor = whose_turn(scene)
    return _next_round(scene) if actor is None else _without_tactics(scene, actor, at_random)


_ACTIONS: dict[type[Command], str] = {
    Attack: "attack",
    Feint: "feint",
    Engage: "engage",
    Rush: "rush",
    FillGuard: "guard",
    MendGuard: "mend",
    Prepare: "prepare",
    Move: "move",
    Wield: "change_weapon",
    PickUp: "pick_up",
}


def _started(before: Campaign, command: Command, after: Campaign) -> Iterator[str]:
    if isinstance(command, Together):
        yield from ("guard" for one in command.commands if isinstance(one, SetOpeningGuard) and one.points)
    elif kind := _ACTIONS.get(type(command)):
        yield kind
        if isinstance(command, Attack | Feint) and command.sloppy:
            yield "sloppy"


AUTOPLAY = Autoplay(
    _prepare,
    _next_command,
    lambda state: state.get(Fight).round,
    (*_ACTIONS.values(), "sloppy"),
    _started,
    dangers,
)
