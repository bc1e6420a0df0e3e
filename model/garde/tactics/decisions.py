"""Whose choice it is now, and what the app decides for them."""

from collections.abc import Callable

from model.core.messages import say
from model.garde.commands import legal_actions
from model.garde.commands.act import Oppose
from model.garde.commands.resolve import SpreadForTheBest
from model.garde.rules.margin import Victim, best_hit
from model.garde.rules.order import whose_turn
from model.garde.state.fight import Engagement, PendingHit
from model.garde.state.scene import Scene
from model.garde.tactics.guard_points import opening_decision
from model.garde.tactics.own_turn import turn_decision
from model.garde.tactics.profiles import Decision
from model.garde.tactics.reactions import engage_decision, follow_decision, rush_decision
from model.garde.tactics.situation import Situation

# Whether the app chooses for this fighter.
Plays = Callable[[int], bool]


def undecided(scene: Scene, plays: Plays) -> list[int]:
    """Those whose opening guard the GM has not set."""
    return [id for id in scene.standing() if scene.fighter(id).guard_points is None and plays(id)]


def opening_decisions(scene: Scene, plays: Plays) -> list[Decision]:
    now = Situation(scene)
    return [opening_decision(now, id) for id in undecided(scene, plays)]


def _spread_decision(scene: Scene, spread: PendingHit) -> Decision:
    victim = Victim.of(scene.character(spread.target), scene.armour(spread.target), scene.rules)
    result = best_hit(victim, spread.base.figures, spread.margin)
    reason = say("why.finishes" if result.fells else "why.weakens" if result.damage else "why.glances")
    return Decision(spread.actor, SpreadForTheBest(), reason if spread.margin else say("why.bare_hit"))


def _engaged_decision(scene: Scene, engagement: Engagement, actor: int, plays: Plays) -> Decision | None:
    """An exchange costs both, so it is declared only if the app plays both."""
    now = Situation(scene)
    decisions = [
        follow_decision(now, engagement, id) for id in (actor, engagement.opponent(actor)) if plays(id)
    ]
    if acting := next((decision for decision in reversed(decisions) if decision.command), None):
        return acting
    if len(decisions) == 2:
        return decisions[0]._replace(command=Oppose(fighter=actor))
    return decisions[0] if decisions else None


def next_decision(scene: Scene, plays: Plays) -> Decision | None:
    """During a round. None if the next choice is not the app's to make."""
    if isinstance(waiting := scene.waiting, PendingHit):
        return _spread_decision(scene, waiting) if plays(waiting.actor) else None
    if waiting:
        answers = plays(waiting.target) and legal_actions.may_engage(scene, waiting)
        return engage_decision(Situation(scene), waiting) if answers else None
    if (actor := whose_turn(scene)) is None:
        return None
    if engagement := scene.engagement(actor):
        return _engaged_decision(scene, engagement, actor, plays)
    now = Situation(scene)
    return rush_decision(now, actor, plays) or (turn_decision(now, actor) if plays(actor) else None)
