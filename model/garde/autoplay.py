"""Garde's entry in the registry of fights that play themselves."""

from collections.abc import Collection, Sequence

from model.board.grid import Token
from model.core.command import Command, Together
from model.core.draft import Draft
from model.core.state import Campaign, State
from model.garde import advice
from model.garde.commands.engage import Engage
from model.garde.commands.fight import NextRound, RaiseGuards, StartFight
from model.garde.commands.resolve import ApplyHit, RollTest
from model.garde.fight import Fight, Phase, Spread, Trial
from model.garde.options import HouseRules, Way
from model.garde.scene import Scene
from model.garde.tactics.aimless import any_action, any_break, any_guard, whim
from model.garde.tactics.choosing import may_engage, next_choice, opening_choices, undecided
from model.maps.placing import HideTokens
from model.rulesets.autoplay import Autoplay


def _prepare(draft: Draft, fighters: Sequence[int]) -> None:
    """Nobody is there to roll the table's own way, so the default one stands in for it."""
    scene = Scene(draft)
    if scene.rules.way is Way.OWN:
        draft.edit(HouseRules, way=Way.POOL)
    if not scene.fighting:
        StartFight(characters=tuple(fighters)).run(draft)
    elif isinstance(trial := scene.waiting, Trial):
        way = scene.rules.way
        tests = [t.but(way=way) if t.way is Way.OWN and t.margin is None else t for t in trial.tests]
        draft.edit(Fight, waiting=trial.but(tests=tests))


def _opening(scene: Scene, aimless: Collection[int]) -> Command:
    chosen = [choice.command for choice in opening_choices(scene, lambda id: id not in aimless)]
    chosen += [any_guard(scene, id) for id in undecided(scene, aimless.__contains__)]
    return Together(commands=(*filter(None, chosen), RaiseGuards()))


def _next_round(scene: Scene) -> Command:
    """If all who are left are hidden from each other, they would wait for ever."""
    hidden = {token.id for token in scene.state.all(Token) if token.hidden}
    if hidden and hidden.issuperset(scene.standing()):
        return HideTokens(characters=tuple(sorted(hidden)), hidden=False)
    return NextRound()


def _without_tactics(scene: Scene, actor: int, aimless: Collection[int]) -> Command:
    if (engagement := scene.engagement(actor)) is None:
        return any_action(scene, actor)
    whims = (any_break(scene, id) for id in engagement.pair if id in aimless)
    return next(filter(None, whims), None) or advice.next_command(scene)


def _next_command(state: Campaign, aimless: Collection[int]) -> Command | None:
    scene = Scene(state)
    if isinstance(waiting := scene.waiting, Spread):
        return ApplyHit()
    if not scene.fighting or (waiting is None and scene.decided):
        return None
    if scene.phase is Phase.OPENING:
        return _opening(scene, aimless)
    if (choice := next_choice(scene, lambda id: id not in aimless)) and choice.command:
        return choice.command
    if waiting:
        rash = waiting.target in aimless and may_engage(scene, waiting)
        return Engage() if rash and whim(scene, waiting.target).getrandbits(1) else RollTest()
    actor = scene.actor
    return _next_round(scene) if actor is None else _without_tactics(scene, actor, aimless)


def _round_of(state: State) -> int:
    return state.get(Fight).round


AUTOPLAY = Autoplay(prepare=_prepare, next_command=_next_command, round_of=_round_of)
